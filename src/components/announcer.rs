//! Telling a screen reader what has happened.

use super::hooks::{on_change, use_at_pauses};
use leptos::prelude::*;

const KEPT: usize = 4;

/// In context everywhere.
#[derive(Clone, Copy, Default)]
pub struct Announcer(RwSignal<Vec<(u32, String)>>);

impl Announcer {
    pub fn expect() -> Self {
        expect_context()
    }

    /// Each message is a new node, so a repeated one is spoken again.
    pub fn say(self, text: String) {
        self.0.update(|lines| {
            lines.push((lines.last().map_or(0, |last| last.0 + 1), text));
            lines.drain(..lines.len().saturating_sub(KEPT));
        });
    }
}

/// Says each new result of a setting, but not the one that the page opened on. It is `None` while it is worked out.
pub fn announce_results(result: Signal<Option<String>>) {
    let announcer = Announcer::expect();
    let result = use_at_pauses(result);
    let mut last = result.get_untracked();
    let tell = move |result: Option<String>| {
        let Some(result) = result else { return };
        if last.replace(result.clone()).is_some_and(|last| last != result) {
            announcer.say(result);
        }
    };
    on_change(move || result.get(), tell);
}

#[component]
pub fn Announcements() -> impl IntoView {
    let Announcer(lines) = Announcer::expect();
    view! {
        <div id="announcements" class="spoken" role="log" aria-live="polite">
            <For each=move || lines.get() key=|line| line.0 let((_, text))>
                <p>{text}</p>
            </For>
        </div>
    }
}
