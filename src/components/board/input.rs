//! Mouse, touch and keyboard on the board.

use super::BoardInput;
use super::geometry::Geometry;
use super::viewport::locate;
use crate::browser::pointer::{Intent, Press, client_point, is_repeat, is_touch};
use crate::browser::{is_shortcut, now};
use crate::plot::Point;
use crate::puzzles::bar::{Axis, Cut};
use leptos::ev::{self, FocusEvent, KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use leptos::svg::Svg;
use leptos_use_event_listener::use_event_listener;
use std::time::Duration;
use web_sys::{Element, Event};

/// All in CSS pixels. A tap is in doubt if a second groove is within `DOUBT` of being as near.
const DOUBT: f64 = 7.0;
const REACH: f64 = 24.0;
/// With tiles smaller than this, a finger covers several grooves, so the board always asks.
const SMALLEST_SURE_TILE: f64 = 14.0;
/// In milliseconds: an Enter this soon after a button has handed the focus over was meant for that button.
const DOUBLE_PRESS: f64 = 500.0;
/// In milliseconds: for this long after the view begins to move, a finger may be aiming at where a groove was.
const VIEW_SETTLES: f64 = 700.0;
/// A tap's click comes at once after the finger has lifted, if it comes at all.
const CLICK_WAIT: Duration = Duration::from_millis(120);
/// In milliseconds: a press this long gets no click.
const LONG_PRESS: f64 = 400.0;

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
#[derive(Clone, Copy)]
enum Hit {
    Groove { cut: Cut, is_sure: bool },
    BitterTile,
}

/// A press on the board. A finger means what was under it as it came down, whatever has moved since.
#[derive(Clone, Copy)]
struct Touchdown {
    press: Press,
    hit: Option<Hit>,
    time: f64,
}

impl Hit {
    fn groove(self) -> Option<Cut> {
        if let Self::Groove { cut, .. } = self { Some(cut) } else { None }
    }
}

#[derive(Clone, Copy)]
pub struct BoardControls {
    svg: NodeRef<Svg>,
    bar: Memo<Geometry>,
    is_open: Signal<bool>,
    aim: Signal<Option<Cut>>,
    is_asking: Signal<bool>,
    on_input: Callback<BoardInput>,
    /// It outlasts the pointer's release, until the click.
    press: StoredValue<Option<Touchdown>>,
    view_moved_at: StoredValue<f64>,
    /// The groove that last had the focus. The tab stop is the one nearest to it.
    resting: RwSignal<Cut>,
    /// The focus is to go to the tab stop.
    pub refocus: Trigger,
    /// The reader has moved among the grooves, and need not hear again how.
    pub knows_keys: RwSignal<bool>,
    /// The keyboard is in use on the board.
    pub is_keyed: RwSignal<bool>,
    /// When the focus was handed to the board as a whole, if no arrow key has been pressed since.
    handed_at: StoredValue<Option<f64>>,
}

impl BoardControls {
    pub fn new(
        svg: NodeRef<Svg>,
        bar: Memo<Geometry>,
        is_open: Signal<bool>,
        aim: Signal<Option<Cut>>,
        is_asking: Signal<bool>,
        on_input: Callback<BoardInput>,
    ) -> Self {
        let input = Self {
            svg,
            bar,
            is_open,
            aim,
            is_asking,
            on_input,
            press: StoredValue::new(None),
            view_moved_at: StoredValue::new(f64::MIN),
            resting: RwSignal::new(Cut { axis: Axis::X, leaves: u32::MAX }),
            knows_keys: RwSignal::new(false),
            refocus: Trigger::new(),
            is_keyed: RwSignal::new(false),
            handed_at: StoredValue::new(None),
        };
        // A second finger may land anywhere on the page.
        let _ = use_event_listener(window(), ev::pointerdown, move |event| {
            input.is_keyed.set(false);
            if !event.is_primary() {
                input.cancel();
            }
        });
        input
    }

    pub fn note_gliding_view(self) {
        self.view_moved_at.set_value(now());
    }

    pub fn tab_stop(self) -> Option<Cut> {
        neighbour(self.bar.read().counts(), self.resting.get(), 0, 0)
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
        if self.bar.read().is_bitter(point) {
            // A groove has two sides, even this one. A finger may have meant the tile, so it is asked.
            let edge = self.bar.read().groove_within(point, GROOVE_EDGE / tile);
            return Some(edge.map_or(Hit::BitterTile, |cut| Hit::Groove { cut, is_sure: false }));
        }
        let aim = self.bar.read().aim(point, (REACH / tile).max(0.55))?;
        let is_still = now() - self.view_moved_at.get_value() > VIEW_SETTLES;
        let is_sure = is_still && tile >= SMALLEST_SURE_TILE && aim.margin * tile >= DOUBT;
        Some(Hit::Groove { cut: aim.cut, is_sure })
    }

    fn groove_at(self, event: &PointerEvent) -> Option<Cut> {
        self.hit(client_point(event))?.groove()
    }

    /// A press that begins in the other player's turn is for a bar that will have gone.
    pub fn press(self, event: &PointerEvent) {
        let is_meant = event.is_primary() && event.button() == 0 && self.is_open.get();
        let hit = self.hit(client_point(event));
        self.press.set_value(is_meant.then(|| Touchdown { press: Press::new(event, false), hit, time: now() }));
        if is_meant && !self.is_asking.get() {
            self.point_at(hit.and_then(Hit::groove));
        }
    }

    /// A mouse aims wherever it is, and a finger as it slides sideways.
    pub fn slide(self, event: &PointerEvent) {
        let follow = |down: &mut Touchdown| down.press.owns(event).then(|| down.press.follow(event));
        let intent = self.press.write_value().as_mut().and_then(follow);
        match (is_touch(event), intent) {
            (true, Some(Intent::Slide)) => self.point_at(self.groove_at(event)),
            (true, Some(Intent::Scroll)) => self.withdraw(),
            (false, _) if !self.is_asking.get() => self.point_at(self.groove_at(event)),
            _ => {}
        }
    }

    pub fn claim_slide(self, event: &Event) {
        if let Some(down) = self.press.get_value() {
            down.press.claim_slide(event);
        }
    }

    /// A finger that slid may have slipped as it lifted, and one that rested may have been resting, so the board asks.
    pub fn lift(self, event: &PointerEvent) {
        let Some(down) = self.press.get_value().filter(|down| down.press.is_touch) else { return };
        let ask = move |groove: Option<Cut>| {
            self.press.set_value(None);
            self.report(groove.map_or(BoardInput::Aim(None), BoardInput::Ask));
        };
        if down.press.intent == Intent::Slide {
            return ask(self.groove_at(event));
        }
        let has_rested = down.press.intent == Intent::Tap && now() - down.time > LONG_PRESS;
        let without_click = move || match self.press.try_get_value().flatten() {
            Some(latest) if latest.time == down.time && has_rested => ask(down.hit.and_then(Hit::groove)),
            // It stopped a scroll. The press stays, in case its click is only late.
            Some(latest) if latest.time == down.time => self.withdraw(),
            _ => {}
        };
        set_timeout(without_click, CLICK_WAIT);
    }

    pub fn click(self, event: &MouseEvent) {
        let Some(Touchdown { press, hit, .. }) = self.press.write_value().take() else { return };
        if press.intent == Intent::Scroll || is_repeat(event) {
            return self.withdraw();
        }
        self.report(match if press.is_touch { hit } else { self.hit(client_point(event)) } {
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
        if event.target() == event.current_target() {
            self.resting.set(self.aim.get_untracked().unwrap_or(self.resting.get_untracked()));
            self.handed_at.set_value(Some(now()));
            self.refocus.notify();
        }
    }

    pub fn blur(self, event: &FocusEvent) {
        let Some(next) = event.related_target().filter(|_| !self.resting.is_disposed()) else { return };
        let next: Element = wasm_bindgen::JsCast::unchecked_into(next);
        if !self.svg.get_untracked().is_some_and(|svg| svg.contains(Some(&next))) {
            self.is_keyed.set(false);
            self.withdraw();
        }
    }

    pub fn focus_handle(self, cut: Cut, event: &FocusEvent) {
        self.resting.set(cut);
        self.is_keyed.set(event_target::<Element>(event).matches(":focus-visible") == Ok(true));
        if self.is_keyed.get_untracked() {
            self.point_at(Some(cut));
        }
    }

    pub fn key(self, event: &KeyboardEvent) {
        let Some(from) = self.tab_stop().filter(|_| !is_shortcut(event)) else { return };
        let go = |right, turn| {
            let to = neighbour(self.bar.read().counts(), from, right, turn).unwrap_or(from);
            self.handed_at.set_value(None);
            self.is_keyed.set(true);
            self.knows_keys.set(true);
            self.resting.set(to);
            self.point_at(Some(to));
            self.refocus.notify();
        };
        let has_gone = event_target::<Element>(event).matches(".spare") == Ok(true);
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
            "Enter" | " " if has_gone => go(0, 0),
            "Enter" | " " => self.report(BoardInput::Cut(from)),
            _ => return,
        }
        event.prevent_default();
    }
}
