//! Mouse, touch and keyboard on the board.

use super::play::Play;
use super::viewport::Viewport;
use crate::browser::{client_point, find, focus, is_shortcut, listen, target_within};
use crate::ui::prelude::*;
use bittersweet::charts::{Point, Rect};
use bittersweet::link::typed;
use bittersweet::puzzles::bar::{Axis, Cut, Position, shape};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent};

/// All in CSS pixels. A tap is in doubt if a second groove is within `DOUBT` of being as near.
const DOUBT: f64 = 7.0;
const SLIDE: f64 = 10.0;
const REACH: f64 = 24.0;
/// With tiles smaller than this, a lifting finger can slip to the next groove, so the board always asks.
const SMALLEST_SURE_TILE: f64 = 14.0;

#[derive(Clone, Copy)]
struct Press {
    id: i32,
    from: Point,
    has_slid: bool,
}

#[derive(Clone, Copy)]
pub struct BoardInput {
    play: Play,
    press: StoredValue<Option<Press>>,
    /// The groove that holds the board's one tab stop.
    tab_stop: StoredValue<Cut>,
}

/// The selector of a groove's handle.
pub fn handle(cut: Cut) -> String {
    format!("[data-cut={cut}]")
}

fn cut_of(event: &Event) -> Option<Cut> {
    typed::cuts(&target_within(event, "[data-cut]")?.get_attribute("data-cut")?).pop()?.ok()
}

/// The legal cut `right` grooves along and `turn` directions round from `cut`, which need not itself be legal.
pub fn neighbour(bar: Position, cut: Cut, right: i32, turn: i32) -> Cut {
    let counts = bar.counts();
    let axis_after =
        |steps: i32| Axis::ALL[(cut.axis as i32 + turn + steps * if turn < 0 { -1 } else { 1 }).rem_euclid(3) as usize];
    let Some(axis) = (0..3).map(axis_after).find(|&axis| counts[axis as usize] > 0) else { return cut };
    let along = if axis == Axis::X { -right } else { right };
    Cut { axis, leaves: cut.leaves.saturating_add_signed(along).min(counts[axis as usize] - 1) }
}

type Handler = fn(BoardInput, &Event);

impl BoardInput {
    pub fn new(play: Play) -> Self {
        let first = Cut { axis: Axis::X, leaves: u32::MAX };
        let input = Self { play, press: StoredValue::new(None), tab_stop: StoredValue::new(first) };
        let handlers: [(&str, Handler); 9] = [
            ("pointerdown", |input, event| input.down(event.unchecked_ref())),
            ("pointermove", |input, event| input.slide(event.unchecked_ref())),
            ("pointerup", |input, event| input.up(event.unchecked_ref())),
            ("pointercancel", |input, _| input.cancel()),
            ("pointerleave", |input, _| input.leave()),
            ("focusout", |input, _| input.blurred()),
            ("focusin", |input, event| input.focused(event)),
            ("keydown", |input, event| input.key(event.unchecked_ref())),
            ("click", |input, event| input.clicked(event)),
        ];
        effect(move || {
            let Some(board) = find("#bar-board") else { return };
            for (name, handler) in handlers {
                listen(&board, name, move |event| {
                    if !input.press.is_disposed() {
                        untrack(|| handler(input, &event));
                    }
                });
            }
        });
        // A second finger may land anywhere on the page.
        let elsewhere = window_event_listener(leptos::ev::pointerdown, move |event| {
            if !event.is_primary() {
                input.cancel();
            }
        });
        on_cleanup(move || elsewhere.remove());
        input
    }

    /// Puts the tab stop on the groove nearest to where it was.
    pub fn settle_tab_stop(self, take_focus: bool) {
        self.move_tab_stop(neighbour(self.play.position(), self.tab_stop.get_value(), 0, 0));
        if take_focus {
            focus(&if self.play.position().is_over() {
                "#bar-board".into()
            } else {
                handle(self.tab_stop.get_value())
            });
        }
    }

    fn move_tab_stop(self, to: Cut) {
        for (cut, index) in [(self.tab_stop.get_value(), "-1"), (to, "0")] {
            let _ = find(&handle(cut)).map(|handle| handle.set_attribute("tabindex", index));
        }
        self.tab_stop.set_value(to);
    }

    /// Only a person whose turn it is may move the aim: otherwise it shows the computer's.
    fn point_at(self, cut: Option<Cut>) {
        if self.play.takes_cuts() {
            self.play.point_at(cut);
        }
    }

    fn aim(self, event: &PointerEvent) -> Option<(shape::Aim, f64)> {
        let rect = find("#bar-board")?.get_bounding_client_rect();
        let board = Rect { left: rect.left(), top: rect.top(), width: rect.width(), height: rect.height() };
        let (point, tile) = Viewport::of(&self.play.bar.read().game).locate(board, client_point(event));
        shape::aim(self.play.position(), point, (REACH / tile).max(0.55)).map(|aim| (aim, tile))
    }

    fn down(self, event: &PointerEvent) {
        if event.is_primary() && event.button() == 0 && self.play.takes_cuts() {
            self.press.set_value(Some(Press { id: event.pointer_id(), from: client_point(event), has_slid: false }));
            self.play.point_at(None);
            self.slide(event);
        }
    }

    fn slide(self, event: &PointerEvent) {
        let press = self.press.get_value().filter(|press| press.id == event.pointer_id());
        if let Some(press) = press {
            let (across, down) = client_point(event);
            let has_slid = press.has_slid || (across - press.from.0).abs().max((down - press.from.1).abs()) > SLIDE;
            self.press.set_value(Some(Press { has_slid, ..press }));
        }
        if press.is_some() || (event.pointer_type() != "touch" && !self.play.is_asking.get()) {
            self.point_at(self.aim(event).map(|(aim, _)| aim.cut));
        }
    }

    fn up(self, event: &PointerEvent) {
        let Some(press) = self.press.get_value().filter(|press| press.id == event.pointer_id()) else { return };
        self.press.set_value(None);
        let Some((aim, tile)) = self.aim(event) else { return self.point_at(None) };
        let is_in_doubt = tile < SMALLEST_SURE_TILE || (!press.has_slid && aim.margin * tile < DOUBT);
        if event.pointer_type() == "touch" && is_in_doubt && self.play.takes_cuts() {
            self.play.point_at(Some(aim.cut));
            self.play.is_asking.set(true);
            announce(&format!("Cut {}? Confirm below the bar.", aim.cut));
        } else {
            self.play.cut(aim.cut);
        }
    }

    fn cancel(self) {
        self.press.set_value(None);
        self.point_at(None);
    }

    fn leave(self) {
        if !self.play.is_asking.get() {
            self.cancel();
        }
    }

    /// A press moves the focus too, and must outlast that.
    fn blurred(self) {
        if self.press.get_value().is_none() {
            self.leave();
        }
    }

    fn focused(self, event: &Event) {
        if let Some(cut) = cut_of(event) {
            self.move_tab_stop(cut);
            if target_within(event, "[data-cut]:focus-visible").is_some() {
                self.point_at(Some(cut));
            }
        }
    }

    /// A screen reader's click comes with no pointer.
    fn clicked(self, event: &Event) {
        if let Some(cut) = cut_of(event).filter(|_| event.unchecked_ref::<web_sys::UiEvent>().detail() == 0) {
            self.play.cut(cut);
        }
    }

    fn key(self, event: &KeyboardEvent) {
        let from = cut_of(event);
        let go = |right, turn| {
            let to = neighbour(self.play.position(), from.unwrap_or(self.tab_stop.get_value()), right, turn);
            focus(&handle(to));
            self.point_at(Some(to));
        };
        match event.key().as_str() {
            _ if is_shortcut(event) => return,
            "ArrowLeft" => go(-1, 0),
            "ArrowRight" => go(1, 0),
            "ArrowUp" => go(0, 1),
            "ArrowDown" => go(0, -1),
            "Home" => go(-100, 0),
            "End" => go(100, 0),
            "Escape" => self.cancel(),
            // A held key must not cut again and again.
            "Enter" | " " => from.filter(|_| !event.repeat()).into_iter().for_each(|cut| self.play.cut(cut)),
            _ => return,
        }
        event.prevent_default();
    }
}
