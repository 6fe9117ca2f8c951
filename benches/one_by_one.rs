//! Baselines: the app's heatmap and cloud, drawn with one plotters shape for each cell or point.

use bittersweet::figures::cloud_plot::{CloudPlot, Subject};
use bittersweet::figures::heatmap::{ColourScale, HeatCells, Heatmap};
use bittersweet::jobs::{BagSquare, Job, LosingBars};
use bittersweet::plot::{Camera, Cloud, Drawing, Mark, Point, Pointable, Theme};
use bittersweet::puzzles::bag::{Bag, Rule};
use plotters::prelude::*;
use plotters_canvas::CanvasBackend;
use std::sync::Arc;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

const SIZE: Point = (700.0, 700.0);

/// Places and colours are worked out beforehand, so that only the drawing is timed.
#[wasm_bindgen]
pub struct Baselines {
    cells: Vec<Rectangle<(i32, i32)>>,
    points: Vec<Circle<(i32, i32), i32>>,
}

#[wasm_bindgen]
impl Baselines {
    #[wasm_bindgen(constructor)]
    pub fn new(size: u32, n: u32) -> Self {
        let cells = HeatCells::new(BagSquare { size, rule: Rule::Match }.answer(), ColourScale::Stretched);
        let heatmap = Heatmap { bag: Bag::CLASSIC, cells, path: Vec::new() };
        let marks = Drawing::marks_of(Some(&heatmap), SIZE, 1.0, Theme::from_css(&|_| String::new()), |_, _| 1.0);
        let Some(Mark::Image { rect, raster, .. }) = marks.iter().find(|mark| matches!(mark, Mark::Image { .. }))
        else {
            panic!("the heatmap has an image");
        };
        let corner = |column: usize, row: usize| {
            let [across, down] = [column, row].map(|index| index as f64 / f64::from(size));
            ((rect.left + rect.width * across) as i32, (rect.top + rect.height * down) as i32)
        };
        let cell = |(index, pixel): (usize, &u32)| {
            let [red, green, blue, _] = pixel.to_le_bytes();
            let column = index % raster.width;
            let row = index / raster.width;
            Rectangle::new([corner(column, row), corner(column + 1, row + 1)], RGBColor(red, green, blue).filled())
        };

        let cloud = Arc::new(Cloud::new(LosingBars { k: 1, n }.answer().to_vec(), n));
        let plot = CloudPlot::new(cloud, Camera::default(), Subject::Family(LosingBars { k: 1, n }));
        let point = |&point: &[u16; 3]| {
            let (across, down) = plot.locate(SIZE, point).expect("the cloud has its own points");
            Circle::new((across as i32, down as i32), 1, RGBColor(74, 36, 16).filled())
        };
        Self {
            cells: raster.pixels.iter().enumerate().map(cell).collect(),
            points: plot.cloud.points.iter().map(point).collect(),
        }
    }

    pub fn heatmap(&self, canvas: HtmlCanvasElement) {
        let area = blank(canvas);
        self.cells.iter().for_each(|cell| area.draw(cell).expect("a canvas draws"));
    }

    pub fn cloud(&self, canvas: HtmlCanvasElement) {
        let area = blank(canvas);
        self.points.iter().for_each(|point| area.draw(point).expect("a canvas draws"));
    }
}

fn blank(canvas: HtmlCanvasElement) -> DrawingArea<CanvasBackend, plotters::coord::Shift> {
    let area = CanvasBackend::with_canvas_object(canvas).expect("a canvas has a context").into_drawing_area();
    area.fill(&WHITE).expect("a canvas draws");
    area
}

fn main() {}
