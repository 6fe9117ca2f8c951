//! Mouse, touch and keyboard on the board.

use super::BoardInput;
use super::geometry::Geometry;
use super::viewport::locate;
use crate::browser::pointer::{Intent, Press, client_point, is_repeat, is_touch};
use crate::browser::{focus, is_shortcut, now};
use crate::components::hooks::effect;
use crate::plot::Point;
use crate::puzzles::bar::{Axis, Cut, shape};
use leptos::ev::{self, FocusEvent, KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use leptos::svg::Svg;
use leptos_use_event_listener::use_event_listener;
use web_sys::{Element, Event};

/// All in CSS pixels. A tap is in doubt if a second groove is within `DOUBT` of being as near.
const DOUBT: f64 = 7.0;
const REACH: f64 = 24.0;
/// With tiles smaller than this, a finger covers several grooves, so the board always asks.
const SMALLEST_SURE_TILE: f64 = 14.0;
/// In milliseconds: an Enter this soon after a button has handed the focus over was meant for that button.
const DOUBLE_PRESS: f64 = 500.0;
/// In tiles: a press this near the offer's mark means its groove.
const OFFER_REACH: f64 = 0.45;

/// Where the offer of a slanting groove is marked: between two crossings, in the second row.
pub fn offer_point(cut: Cut) -> Point {
    let (count, rows) = (f64::from(cut.leaves), 1.5);
    (if cut.axis == Axis::X { rows / 2.0 - count } else { count + 1.0 - rows / 2.0 }, rows * shape::ROW)
}

/// The groove `right` along and `turn` directions round from `cut`, which need not itself be on the bar.
pub fn neighbour(counts: [u32; 3], cut: Cut, right: i32, turn: i32) -> Option<Cut> {
    let axis_after =
        |steps: i32| Axis::ALL[(cut.axis as i32 + turn + steps * if turn < 0 { -1 } else { 1 }).rem_euclid(3) as usize];
    let axis = (0..3).map(axis_after).find(|&axis| counts[axis as usize] > 0)?;
    let along = if axis == Axis::X { -right } else { right };
    Some(Cut { axis, leaves: cut.leaves.saturating_add_signed(along).min(counts[axis as usize] - 1) })
}

/// In CSS pixels: how far a groove reaches into the bitter tile.
const GROOVE_EDGE: f64 = 6.5;

/// What lies under a point of the window.
enum Hit {
    Groove { cut: Cut, is_sure: bool },
    BitterTile,
}

#[derive(Clone, Copy)]
pub struct Input {
    svg: NodeRef<Svg>,
    bar: Memo<Geometry>,
    aim: Signal<Option<Cut>>,
    is_asking: Signal<bool>,
    offered: Signal<Option<Cut>>,
    on_input: Callback<BoardInput>,
    /// It outlasts the pointer's release, until the click.
    press: StoredValue<Option<Press>>,
    /// The groove that last had the focus. The tab stop is the one nearest to it.
    resting: RwSignal<Cut>,
    /// The focus was last here. It may since have gone with a handle that a cut took away.
    has_focus: StoredValue<bool>,
    refocus: Trigger,
    /// When the focus was handed to the board as a whole, if no arrow key has been pressed since.
    handed_at: StoredValue<Option<f64>>,
}

impl Input {
    pub fn new(
        svg: NodeRef<Svg>,
        bar: Memo<Geometry>,
        aim: Signal<Option<Cut>>,
        is_asking: Signal<bool>,
        offered: Signal<Option<Cut>>,
        on_input: Callback<BoardInput>,
    ) -> Self {
        let resting = RwSignal::new(offered.get_untracked().unwrap_or(Cut { axis: Axis::X, leaves: u32::MAX }));
        let (press, has_focus, refocus) = (StoredValue::new(None), StoredValue::new(false), Trigger::new());
        let input = Self {
            svg,
            bar,
            aim,
            is_asking,
            offered,
            on_input,
            press,
            resting,
            has_focus,
            refocus,
            handed_at: StoredValue::new(None),
        };
        // A second finger may land anywhere on the page.
        let _ = use_event_listener(window(), ev::pointerdown, move |event| {
            if !event.is_primary() {
                input.cancel();
            }
        });
        effect(move || {
            if bar.read().counts() == [0; 3]
                && input.wants_focus()
                && let Some(svg) = svg.get()
            {
                focus(&svg);
            }
        });
        input
    }

    pub fn tab_stop(self) -> Option<Cut> {
        neighbour(self.bar.read().counts(), self.resting.get(), 0, 0)
    }

    /// Whether the focus belongs on the tab stop: it is on the board, or has fallen from it to nowhere.
    pub fn wants_focus(self) -> bool {
        self.refocus.track();
        let is_here = |active: Element| {
            self.svg.get_untracked().is_some_and(|svg| svg.contains(Some(&active)) || active.contains(Some(&svg)))
        };
        self.has_focus.get_value() && document().active_element().is_none_or(is_here)
    }

    fn report(self, input: BoardInput) {
        self.on_input.run(input);
    }

    fn point_at(self, cut: Option<Cut>) {
        if cut != self.aim.get_untracked() {
            self.report(BoardInput::Aim(cut));
        }
    }

    fn hit(self, at: Point) -> Option<Hit> {
        let (point, tile) = locate(&self.svg.get()?, at)?;
        let is_marked = |cut: &Cut| (point.0 - offer_point(*cut).0).hypot(point.1 - offer_point(*cut).1) < OFFER_REACH;
        if let Some(cut) = self.offered.get().filter(is_marked) {
            return Some(Hit::Groove { cut, is_sure: true });
        }
        if self.bar.read().is_bitter(point) {
            // A groove has two sides, even this one. A finger may have meant the tile, so it is asked.
            let edge = self.bar.read().groove_within(point, GROOVE_EDGE / tile);
            return Some(edge.map_or(Hit::BitterTile, |cut| Hit::Groove { cut, is_sure: false }));
        }
        let aim = self.bar.read().aim(point, (REACH / tile).max(0.55))?;
        Some(Hit::Groove { cut: aim.cut, is_sure: tile >= SMALLEST_SURE_TILE && aim.margin * tile >= DOUBT })
    }

    fn groove_at(self, event: &PointerEvent) -> Option<Cut> {
        if let Hit::Groove { cut, .. } = self.hit(client_point(event))? { Some(cut) } else { None }
    }

    pub fn press(self, event: &PointerEvent) {
        if event.is_primary() && event.button() == 0 {
            self.press.set_value(Some(Press::new(event, false)));
        }
    }

    /// A mouse aims wherever it is, and a finger only in a sideways slide.
    pub fn slide(self, event: &PointerEvent) {
        let intent =
            self.press.write_value().as_mut().filter(|press| press.owns(event)).map(|press| press.follow(event));
        let is_aiming = if is_touch(event) { intent == Some(Intent::Slide) } else { !self.is_asking.get() };
        if is_aiming {
            self.point_at(self.groove_at(event));
        }
    }

    pub fn claim_slide(self, event: &Event) {
        if let Some(press) = self.press.get_value() {
            press.claim_slide(event);
        }
    }

    /// A finger that slid may have slipped as it lifted, so the board asks.
    pub fn lift(self, event: &PointerEvent) {
        let has_slid = |press: &mut Press| press.is_touch && press.intent == Intent::Slide;
        if self.press.write_value().take_if(has_slid).is_some() {
            self.report(self.groove_at(event).map_or(BoardInput::Aim(None), BoardInput::Ask));
        }
    }

    pub fn click(self, event: &MouseEvent) {
        let press = self.press.write_value().take();
        let Some(press) = press.filter(|press| press.intent != Intent::Scroll && !is_repeat(event)) else { return };
        // The browser moves a tap's click towards what it thinks was meant.
        self.report(match self.hit(if press.is_touch { press.from } else { client_point(event) }) {
            Some(Hit::Groove { cut, is_sure }) if is_sure || !press.is_touch => BoardInput::Cut(cut),
            Some(Hit::Groove { cut, .. }) => BoardInput::Ask(cut),
            Some(Hit::BitterTile) => BoardInput::BitterTile,
            None => BoardInput::Aim(None),
        });
    }

    /// A screen reader's click names its handle, and comes from no place or from the window's corner.
    pub fn click_handle(self, cut: Cut, event: &MouseEvent) {
        if event.detail() == 0 || client_point(event) == (0.0, 0.0) {
            self.press.set_value(None);
            self.report(BoardInput::Cut(cut));
        }
    }

    pub fn cancel(self) {
        self.press.set_value(None);
        self.withdraw();
    }

    /// An aim that waits for a yes stays.
    fn withdraw(self) {
        if !self.is_asking.get_untracked() {
            self.point_at(None);
        }
    }

    /// A finger leaves as it lifts, before its click.
    pub fn leave(self, event: &PointerEvent) {
        if !is_touch(event) {
            self.cancel();
        }
    }

    pub fn enter(self, event: &FocusEvent) {
        self.has_focus.set_value(true);
        if event.target() == event.current_target() {
            self.resting.set(self.aim.get_untracked().unwrap_or(self.resting.get_untracked()));
            self.handed_at.set_value(Some(now()));
            self.refocus.notify();
        }
    }

    pub fn blur(self, event: &FocusEvent) {
        let Some(next) = event.related_target().filter(|_| !self.has_focus.is_disposed()) else { return };
        let next: Element = wasm_bindgen::JsCast::unchecked_into(next);
        if !self.svg.get_untracked().is_some_and(|svg| svg.contains(Some(&next))) {
            self.has_focus.set_value(false);
            self.withdraw();
        }
    }

    pub fn focus_handle(self, cut: Cut, event: &FocusEvent) {
        self.resting.set(cut);
        if event_target::<Element>(event).matches(":focus-visible") == Ok(true) {
            self.point_at(Some(cut));
        }
    }

    pub fn key(self, event: &KeyboardEvent) {
        let Some(from) = self.tab_stop().filter(|_| !is_shortcut(event)) else { return };
        let go = |right, turn| {
            let to = neighbour(self.bar.read().counts(), from, right, turn).unwrap_or(from);
            self.handed_at.set_value(None);
            self.resting.set(to);
            self.point_at(Some(to));
        };
        match event.key().as_str() {
            "ArrowLeft" => go(-1, 0),
            "ArrowRight" => go(1, 0),
            "ArrowUp" => go(0, 1),
            "ArrowDown" => go(0, -1),
            "Home" => go(-100, 0),
            "End" => go(100, 0),
            "Escape" => self.report(BoardInput::Aim(None)),
            // A held key must not cut again and again.
            "Enter" | " "
                if event.repeat() || self.handed_at.get_value().is_some_and(|at| now() - at < DOUBLE_PRESS) => {}
            "Enter" | " " => self.report(BoardInput::Cut(from)),
            _ => return,
        }
        event.prevent_default();
    }
}
