use plotters::style::RGBColor;

/// The page's colours, read from its CSS variables.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    pub paper: RGBColor,
    pub ink: RGBColor,
    pub muted: RGBColor,
    pub grid: RGBColor,
    pub accent: RGBColor,
    pub player_a: RGBColor,
    pub player_b: RGBColor,
    /// The players' colours for a large area, which text must stand out from.
    pub tints: [RGBColor; 2],
    pub near: RGBColor,
    pub far: RGBColor,
}

impl Theme {
    /// `variable` gives the text of a CSS variable, which must have the form `#rrggbb`.
    pub fn from_css(variable: &dyn Fn(&str) -> String) -> Self {
        let colour = |name: &str| {
            let hex = u32::from_str_radix(variable(name).trim().trim_start_matches('#'), 16).unwrap_or(0x80_8080);
            RGBColor((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
        };
        Self {
            paper: colour("--card"),
            ink: colour("--ink"),
            muted: colour("--muted"),
            grid: colour("--grid"),
            accent: colour("--accent"),
            player_a: colour("--player-a"),
            player_b: colour("--player-b"),
            tints: ["--tint-a", "--tint-b"].map(colour),
            near: colour("--near"),
            far: colour("--far"),
        }
    }

    /// The pin's rings from the outside in, which show on any background.
    pub(super) fn pin(&self) -> [RGBColor; 3] {
        [self.paper, self.ink, self.paper]
    }
}

/// The colour `share` of the way from `from` to `to`.
pub fn blend(from: RGBColor, to: RGBColor, share: f64) -> RGBColor {
    let channel = |from: u8, to: u8| (f64::from(from) + (f64::from(to) - f64::from(from)) * share).round() as u8;
    RGBColor(channel(from.0, to.0), channel(from.1, to.1), channel(from.2, to.2))
}

/// Five stops. Unless it says otherwise they grow lighter all the way, so that greyscale keeps their order.
pub struct Ramp([RGBColor; 5]);

impl Ramp {
    pub const DARK_TO_MILK: Self = Self([
        RGBColor(44, 18, 9),
        RGBColor(108, 48, 26),
        RGBColor(178, 112, 68),
        RGBColor(228, 176, 108),
        RGBColor(253, 236, 196),
    ]);

    pub const B_TO_A: Self = Self([
        RGBColor(16, 58, 88),
        RGBColor(66, 116, 144),
        RGBColor(164, 164, 158),
        RGBColor(232, 172, 96),
        RGBColor(255, 218, 150),
    ]);

    /// Lightest in the middle, for values on both sides of 0.
    pub const BLUE_TO_BROWN: Self = Self([
        RGBColor(22, 66, 84),
        RGBColor(112, 166, 172),
        RGBColor(253, 240, 208),
        RGBColor(196, 130, 76),
        RGBColor(84, 34, 16),
    ]);

    /// `level` runs from −1 to 1.
    pub fn at(&self, level: f64) -> RGBColor {
        let place = (level.clamp(-1.0, 1.0) + 1.0) * 2.0;
        let index = (place as usize).min(3);
        blend(self.0[index], self.0[index + 1], place - index as f64)
    }
}
