//! The pixel buffer through which dense cells and points are drawn.

use super::theme::blend;
use plotters::style::RGBColor;

/// Opaque, in rows from the top. A pixel's bytes are red, green, blue and 255.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raster {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u32>,
}

fn translucent(RGBColor(red, green, blue): RGBColor, opacity: u8) -> u32 {
    u32::from_le_bytes([red, green, blue, opacity])
}

pub fn pixel(colour: RGBColor) -> u32 {
    translucent(colour, 255)
}

/// A soft edge over what is already there.
#[inline(always)]
fn over(above: u32, below: u32) -> u32 {
    let weight = above >> 24;
    if weight == 255 {
        return above;
    }
    let mixed = |mask: u32| (((above & mask) * weight + (below & mask) * (256 - weight)) >> 8) & mask;
    mixed(0x00ff_00ff) | mixed(0x0000_ff00) | 0xff00_0000
}

/// A round dot, lit from the top left when it is large enough to show it.
pub(super) struct Sprite {
    /// Each visible pixel's offset from the top left corner, in a raster of the width given to `ball`.
    pixels: Vec<(usize, u32)>,
}

impl Sprite {
    /// How many pixels a dot reaches from its centre.
    pub fn reach(radius: f64) -> usize {
        (radius + 0.35).max(0.0) as usize
    }

    /// Centred in a square that has `reach` pixels on each side of its middle one.
    pub fn ball(radius: f64, colour: RGBColor, reach: usize, raster_width: usize) -> Self {
        let relief = ((radius - 1.5) / 2.0).clamp(0.0, 1.0);
        let mut pixels = Vec::new();
        for row in 0..=2 * reach {
            for column in 0..=2 * reach {
                let across = column as f64 - reach as f64;
                let down = row as f64 - reach as f64;
                let cover = (radius + 0.5 - (across * across + down * down).sqrt()).min(1.0);
                let light = -(across + down) / radius * 0.24 * relief;
                let tint = if light > 0.0 { RGBColor(255, 244, 224) } else { RGBColor(24, 10, 4) };
                if cover > 0.14 {
                    let shaded = blend(colour, tint, light.abs());
                    pixels.push((row * raster_width + column, translucent(shaded, (cover * 255.0) as u8)));
                }
            }
        }
        Self { pixels }
    }
}

impl Raster {
    pub fn filled(width: usize, height: usize, colour: RGBColor) -> Self {
        // `repeat` copies in blocks, where `vec!` would store one pixel at a time.
        Self { width, height, pixels: [pixel(colour)].repeat(width * height) }
    }

    pub fn bytes(&self) -> &[u8] {
        wide::bytemuck::cast_slice(&self.pixels)
    }

    /// The whole sprite must fit, with its top left corner at this pixel index.
    #[inline(always)]
    pub(super) fn stamp(&mut self, sprite: &Sprite, corner: usize) {
        // Built for size, indexing a `Vec` is a call, and indexing a slice is not.
        let pixels = self.pixels.as_mut_slice();
        for &(offset, colour) in &sprite.pixels {
            let below = &mut pixels[corner + offset];
            *below = over(colour, *below);
        }
    }
}
