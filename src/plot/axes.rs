//! The frame that all flat figures share: a title, a legend, and two axes around a rectangle.

use super::drawing::{LABEL_SIZE, SMALLEST, units};
use super::scale::Scale;
use super::{Drawing, Point, Rect, Series, Swatch, legend};
use plotters::chart::ChartBuilder;
use plotters::style::{Color, FontStyle};

const LEFT: f64 = 58.0;
const RIGHT: f64 = 20.0;
const BOTTOM: f64 = 42.0;
const MARGIN: f64 = 6.0;
/// Room for the title and for two rows of legend or a colour bar.
const HEADER: f64 = 70.0;
const TITLE: f64 = 38.0;
const END_LABELS: f64 = 42.0;
const SUBTITLE: f64 = 16.0;

pub struct Plot {
    pub rect: Rect,
    pub x: Scale,
    pub y: Scale,
    subtitle: Option<String>,
}

impl Plot {
    pub fn new((width, height): Point, x: Scale, y: Scale) -> Self {
        let width = (width - LEFT - RIGHT).max(1.0);
        let height = (height - HEADER - BOTTOM).max(1.0);
        Self { rect: Rect { left: LEFT, top: HEADER, width, height }, x, y, subtitle: None }
    }

    /// For lines that are labelled where they end: it has room on the right, and none for a legend.
    pub fn with_end_labels(self) -> Self {
        let Rect { width, height, .. } = self.rect;
        let rect =
            Rect { top: TITLE, width: (width - END_LABELS).max(1.0), height: height + HEADER - TITLE, ..self.rect };
        Self { rect, ..self }
    }

    pub fn with_subtitle(self, subtitle: String) -> Self {
        let rect = Rect { top: HEADER + SUBTITLE, height: (self.rect.height - SUBTITLE).max(1.0), ..self.rect };
        Self { rect, subtitle: Some(subtitle), ..self }
    }

    pub fn at(&self, x: f64, y: f64) -> Point {
        (self.rect.left + self.x.share(x) * self.rect.width, self.rect.bottom() - self.y.share(y) * self.rect.height)
    }

    /// The values under a point. `None` if it is well outside the axes.
    pub fn values(&self, (across, down): Point) -> Option<(f64, f64)> {
        const SLACK: f64 = 14.0;
        let rect = self.rect;
        let is_near = (rect.left - SLACK..rect.right() + SLACK).contains(&across)
            && (rect.top - SLACK..rect.bottom() + SLACK).contains(&down);
        is_near.then(|| {
            (self.x.value((across - rect.left) / rect.width), self.y.value((rect.bottom() - down) / rect.height))
        })
    }

    pub fn legend(&self, drawing: &Drawing, entries: &[(Swatch, String)]) {
        legend(drawing, self.rect.top - 31.0, entries);
    }

    /// The title, the grid, and the axes with their ticks and names.
    pub fn draw(&self, drawing: &Drawing, title: &str) -> Series {
        drawing.title(title);
        if let Some(subtitle) = &self.subtitle {
            drawing.subtitle(subtitle);
        }
        let area = drawing.area();
        let theme = drawing.theme;
        let mut chart = ChartBuilder::on(&area)
            .margin(units(MARGIN))
            .margin_top(units(self.rect.top))
            .margin_right(units((drawing.size.0 - self.rect.right()).max(RIGHT)))
            .x_label_area_size(units(BOTTOM - MARGIN))
            .y_label_area_size(units(LEFT - MARGIN))
            .build_cartesian_2d(self.x.clone(), self.y.clone())
            .expect("the recorder cannot fail");
        let rooms = [(&self.x.name, self.rect.width + 2.0 * (RIGHT - MARGIN)), (&self.y.name, self.rect.height + 24.0)];
        let fit =
            rooms.map(|(name, room)| room / drawing.label_width(name)).into_iter().fold(1.0, f64::min).max(SMALLEST);
        let hairline = units(1.0) as u32;
        let _ = chart
            .configure_mesh()
            .x_labels((self.rect.width / 46.0).clamp(2.0, 10.0) as usize)
            .y_labels((self.rect.height / 26.0).clamp(3.0, 8.0) as usize)
            .x_desc(&self.x.name)
            .y_desc(&self.y.name)
            .set_all_tick_mark_size(units(3.5))
            .bold_line_style(theme.grid.stroke_width(hairline))
            .axis_style(theme.muted.stroke_width(hairline))
            .label_style(Drawing::font(LABEL_SIZE, FontStyle::Normal, theme.muted.into()))
            .axis_desc_style(Drawing::font(LABEL_SIZE * fit, FontStyle::Normal, theme.ink.into()))
            .draw();
        Series { chart, theme }
    }
}

/// At most about `most` of the indices below `count`, evenly spread, with both ends.
pub fn thinned(count: usize, most: usize) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).step_by(count.div_ceil(most).max(1)).collect();
    indices.extend(count.checked_sub(1).filter(|last| indices.last() != Some(last)));
    indices
}
