//! The square of shares (p, q), divided by who wins the race at steady rates.

use crate::plot::{Point, Series, Theme, blend};
use crate::polygon::{chord, clip};
use plotters::style::RGBAColor;

const SQUARE: [Point; 4] = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];

pub struct Regions {
    /// Where A wins, and where B does. Either may be empty.
    pub won: [Vec<Point>; 2],
    pub tie_line: Option<(Point, Point)>,
}

impl Regions {
    /// For b/a = `ratio`.
    pub fn at(ratio: f64) -> Self {
        let a_ahead = |(p, q): Point| p + 1.0 - (1.0 + q) * ratio;
        Self {
            won: [clip(&SQUARE, &a_ahead), clip(&SQUARE, &|point| -a_ahead(point))],
            tie_line: chord(&SQUARE, &a_ahead),
        }
    }

    /// B's is striped too, so that they differ by more than colour. Returns the two tints.
    pub fn shade(&self, series: &mut Series, theme: Theme) -> [RGBAColor; 2] {
        let tints = theme.tints.map(RGBAColor::from);
        self.won.iter().zip(tints).for_each(|(region, tint)| series.region(region.clone(), tint));
        for stripe in 1..24 {
            if let Some((from, to)) = chord(&self.won[1], &|(p, q)| p + q - f64::from(stripe) / 12.0) {
                series.line(vec![from, to], blend(theme.tints[1], theme.player_b, 0.4), 1.0);
            }
        }
        tints
    }

    pub fn draw_tie_line(&self, series: &mut Series) {
        if let Some((from, to)) = self.tie_line {
            series.cased_line(vec![from, to], 2.0);
        }
    }
}
