//! Shows figures on a canvas, sharp at any pixel ratio.

use super::now;
use crate::plot::{
    Drawing, FONT, Figure, Mark, Point, Raster, Rect, RenderTarget, Theme, UNITS_PER_PIXEL, damage, show, touches,
};
use leptos::prelude::{document, window};
use plotters::style::{FontTransform, ShapeStyle, TextStyle};
use plotters_backend::{BackendCoord, DrawingBackend};
use plotters_canvas::CanvasBackend;
use std::sync::Arc;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

pub fn current_theme() -> Theme {
    let style = document().document_element().and_then(|root| window().get_computed_style(&root).ok()?);
    Theme::from_css(&|name| style.as_ref().and_then(|style| style.get_property_value(name).ok()).unwrap_or_default())
}

/// Opaque, since every figure brings its own paper and the browser then has nothing to blend.
fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    let options = js_sys::Object::new();
    js_sys::Reflect::set(&options, &"alpha".into(), &false.into()).ok()?;
    canvas.get_context_with_context_options("2d", &options).ok()?.map(JsCast::unchecked_into)
}

pub fn detached() -> Option<HtmlCanvasElement> {
    document().create_element("canvas").ok().map(JsCast::unchecked_into)
}

/// Setting a canvas's size reallocates it, even to the same size.
fn resize(canvas: &HtmlCanvasElement, width: u32, height: u32) {
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}

fn put(context: &CanvasRenderingContext2d, raster: &Raster, left: f64, top: f64) -> Option<()> {
    let image = ImageData::new_with_u8_clamped_array(Clamped(raster.bytes()), raster.width as u32).ok()?;
    context.put_image_data(&image, left, top).ok()
}

fn copy_to(canvas: &HtmlCanvasElement, raster: &Raster) -> Option<()> {
    resize(canvas, raster.width as u32, raster.height as u32);
    put(&context_of(canvas)?, raster, 0.0, 0.0)
}

/// Some browsers scramble what a canvas gives back, so that it cannot be used to recognise them.
pub fn reads_back_truly() -> bool {
    const SIDE: u32 = 32;
    let sent = Vec::from_iter((0..4 * SIDE * SIDE).map(|at| if at % 4 == 3 { 255 } else { (at * 37 % 251) as u8 }));
    let read_back = || {
        let canvas = detached()?;
        resize(&canvas, SIDE, SIDE);
        let context = context_of(&canvas)?;
        let image = ImageData::new_with_u8_clamped_array(Clamped(&sent), SIDE).ok()?;
        context.put_image_data(&image, 0.0, 0.0).ok()?;
        Some(context.get_image_data(0.0, 0.0, SIDE.into(), SIDE.into()).ok()?.data())
    };
    // Others add only a trace of noise, which no eye can see.
    read_back().is_some_and(|back| back.iter().zip(&sent).all(|(back, sent)| back.abs_diff(*sent) <= 3))
}

pub fn png_url(raster: &Raster) -> String {
    detached().and_then(|canvas| copy_to(&canvas, raster).and(canvas.to_data_url().ok())).unwrap_or_default()
}

thread_local! {
    /// `drawImage` takes a canvas but no pixel buffer.
    static SCRATCH: Option<HtmlCanvasElement> = detached();
    /// One for each weight, since setting a font costs more than measuring with it.
    static RULERS: [Option<CanvasRenderingContext2d>; 2] = ["normal", "bold"].map(ruler);
}

fn ruler(weight: &str) -> Option<CanvasRenderingContext2d> {
    context_of(&detached()?).inspect(|ruler| ruler.set_font(&format!("{weight} 100px {FONT}")))
}

/// Plotters would measure with a DOM element, which the security policy forbids.
pub fn measure(text: &str, is_bold: bool) -> f64 {
    let metrics = RULERS.with(|rulers| rulers[usize::from(is_bold)].as_ref()?.measure_text(text).ok());
    metrics.map_or(0.0, |metrics| metrics.width() / 100.0)
}

struct CanvasTarget {
    backend: CanvasBackend,
    context: CanvasRenderingContext2d,
    /// The plotters units in a device pixel.
    pixel: f64,
    /// The style of the last path.
    pen: Option<ShapeStyle>,
    /// The size and weight of the last text.
    font: Option<(f64, u8)>,
    /// `putImageData` ignores a clip.
    is_clipped: bool,
}

impl CanvasTarget {
    /// Left, top, width and height, in whole device pixels.
    fn device_sides(&self, rect: Rect) -> [f64; 4] {
        [rect.left, rect.top, rect.width, rect.height].map(|side| (side * UNITS_PER_PIXEL / self.pixel).round())
    }
}

impl RenderTarget for CanvasTarget {
    type Backend = CanvasBackend;

    fn backend(&mut self) -> &mut CanvasBackend {
        &mut self.backend
    }

    /// Plotters would set the font again for every tick's label, and each time the browser checks the page's styles.
    fn text(&mut self, text: &str, at: BackendCoord, style: &TextStyle) {
        let TextStyle { font, color, pos } = style;
        if !matches!(font.get_transform(), FontTransform::None) {
            return drop(self.backend.draw_text(text, style, at));
        }
        let size = font.get_size();
        let weight = font.get_style();
        let (red, green, blue) = color.rgb;
        if self.font.replace((size, weight as u8)) != Some((size, weight as u8)) {
            self.context.set_font(&format!("{} {size}px {FONT}", weight.as_str()));
        }
        self.context.set_text_align(["start", "end", "center"][pos.h_pos as usize]);
        self.context.set_text_baseline(["top", "middle", "bottom"][pos.v_pos as usize]);
        self.context.set_fill_style_str(&format!("rgba({red},{green},{blue},{})", color.alpha));
        let _ = self.context.fill_text(text, at.0.into(), at.1.into());
    }

    fn image(&mut self, rect: Rect, raster: &Arc<Raster>, smooth: bool) {
        let sides = self.device_sides(rect);
        if !self.is_clipped && sides[2..] == [raster.width as f64, raster.height as f64] {
            put(&self.context, raster, sides[0], sides[1]);
            return;
        }
        let [left, top, width, height] = sides.map(|side| side * self.pixel);
        SCRATCH.with(|scratch| {
            let scratch = scratch.as_ref().filter(|scratch| copy_to(scratch, raster).is_some())?;
            self.context.set_image_smoothing_enabled(smooth);
            self.context.draw_image_with_html_canvas_element_and_dw_and_dh(scratch, left, top, width, height).ok()
        });
    }

    /// A level or upright line is moved onto whole device pixels, since it would blur between them.
    fn path(&mut self, points: &[BackendCoord], style: &ShapeStyle) {
        let thickness = (f64::from(style.stroke_width) / self.pixel).round().max(1.0);
        let snap = |units: i32| {
            let edge = (f64::from(units) / self.pixel - thickness / 2.0).round();
            ((edge + thickness / 2.0) * self.pixel).round() as i32
        };
        let (snaps_across, snaps_down) = match points {
            [from, to] => (from.0 == to.0, from.1 == to.1),
            _ => (false, false),
        };
        let placed =
            |&(x, y): &BackendCoord| (if snaps_across { snap(x) } else { x }, if snaps_down { snap(y) } else { y });
        if self.pen.replace(*style) != Some(*style) {
            let _ = self.backend.draw_path(points.iter().map(placed), style);
            return;
        }
        // Plotters would spell the same colour out again for every dash and grid line.
        self.context.begin_path();
        points.iter().map(placed).for_each(|(x, y)| self.context.line_to(x.into(), y.into()));
        self.context.stroke();
    }
}

/// What a canvas was last given.
#[derive(Default)]
pub struct Painted {
    marks: Vec<Mark>,
    ratio: f64,
    time: f64,
}

/// Only in a drag is the last picture built on, so that a canvas that the browser has wiped is soon whole again.
const DRAG_GAP: f64 = 150.0;

/// With no figure, the canvas is blank paper.
pub fn paint(
    canvas: &HtmlCanvasElement,
    figure: Option<&dyn Figure>,
    size: Point,
    (ratio, theme): (f64, Theme),
    last: &mut Painted,
) -> Option<()> {
    resize(canvas, (size.0 * ratio).round() as u32, (size.1 * ratio).round() as u32);
    let context = context_of(canvas)?;
    let pixel = UNITS_PER_PIXEL / ratio;
    let marks = Drawing::marks_of(figure, size, ratio, theme, measure);
    let area = (last.ratio == ratio && now() - last.time < DRAG_GAP).then(|| damage(&last.marks, &marks)).flatten();
    if area == Some(Rect::default()) {
        last.time = now();
        return Some(());
    }
    context.set_transform(1.0 / pixel, 0.0, 0.0, 1.0 / pixel, 0.0, 0.0).ok()?;
    context.set_line_join("round");
    let backend = CanvasBackend::with_canvas_object(canvas.clone())?;
    let mut render_target =
        CanvasTarget { backend, context: context.clone(), pixel, pen: None, font: None, is_clipped: area.is_some() };
    if let Some(area) = area {
        let [left, top, width, height] = render_target.device_sides(area).map(|side| side * pixel);
        context.save();
        context.begin_path();
        context.rect(left, top, width, height);
        context.clip();
        show(marks.iter().filter(|mark| touches(mark, area)), &mut render_target);
        context.restore();
    } else {
        context.clear_rect(0.0, 0.0, f64::from(canvas.width()) * pixel, f64::from(canvas.height()) * pixel);
        show(&marks, &mut render_target);
    }
    *last = Painted { marks, ratio, time: now() };
    Some(())
}
