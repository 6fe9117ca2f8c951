//! The cloud's own movements, which nobody chose and no record keeps: its entrance, and its copies sliding apart.

use crate::components::hooks::{Display, on_change, use_glide};
use crate::figures::cloud_plot::CloudPlot;
use crate::plot::{Cloud, Copies, Point};
use leptos::prelude::*;
use std::sync::Arc;

const ENTRANCE_SECONDS: f64 = 3.5;
/// In radians.
const ENTRANCE_TURN: f64 = 1.1;
const DOUBLING_SECONDS: f64 = 1.4;

type Shown = Memo<Option<Arc<Cloud>>>;

/// How far the cloud has still to turn as it arrives, in radians.
pub fn use_entrance(cloud: Shown) -> Signal<f64> {
    let reduces_motion = Display::expect().reduces_motion;
    let has_come = Memo::new(move |before: Option<&bool>| before == Some(&true) || cloud.read().is_some());
    let to_go = use_glide(Signal::derive(move || f64::from(u8::from(!has_come.get()))), ENTRANCE_SECONDS);
    to_go.set(f64::from(u8::from(!reduces_motion.get_untracked())));
    Signal::derive(move || ENTRANCE_TURN * to_go.get().powi(2))
}

/// The copies of a cloud that has just been doubled.
pub fn use_doubling(cloud: Shown, shows_copies: Memo<bool>) -> Memo<Option<Copies>> {
    let half = Memo::new(move |_| Some(cloud.get()?.extent.side as u16 / 2).filter(|_| shows_copies.get()));
    let to_go = use_glide(Signal::stored(0.0), DOUBLING_SECONDS);
    let reduces_motion = Display::expect().reduces_motion;
    on_change(move || half.get(), move |half| to_go.set(f64::from(u8::from(half.is_some() && !reduces_motion.get()))));
    Memo::new(move |_| {
        let done = 1.0 - to_go.get();
        Some(Copies { half: half.get()?, spread: done * done * (3.0 - 2.0 * done) })
    })
}

/// While the copies spread, the view draws back from the first, which was the whole cloud.
pub fn in_motion(mut figure: CloudPlot, entrance: f64, size: Point) -> CloudPlot {
    if entrance > 0.0 {
        figure.camera.turn(-entrance, 0.0);
    }
    if let Some(copies) = figure.copies.filter(|copies| copies.spread < 1.0) {
        let origin = CloudPlot { chosen: None, ..figure.clone() }.zoom_centre(size, None);
        figure.camera.magnify(2.0 / (1.0 + copies.spread), origin);
    }
    figure
}
