//! Telling a screen reader what has happened.

use super::hooks::{on_change, use_at_pauses};
use leptos::prelude::*;
use std::time::Duration;

const KEPT: usize = 4;
/// Old lines go only once nothing has been said for this long. If one goes as another comes, Firefox repeats the rest.
const QUIET: Duration = Duration::from_secs(5);

/// In context everywhere.
#[derive(Clone, Copy, Default)]
pub struct Announcer {
    lines: RwSignal<Vec<(u32, String)>>,
    /// What is said at one moment makes one line, since the order of several could be lost.
    pending: StoredValue<Vec<String>>,
}

impl Announcer {
    pub fn expect() -> Self {
        expect_context()
    }

    pub fn say(self, text: String) {
        self.pending.write_value().push(text);
        set_timeout(move || _ = self.speak(), Duration::ZERO);
    }

    /// Each line is a new node, so a repeated one is spoken again.
    fn speak(self) -> Option<()> {
        let words = self.pending.try_update_value(std::mem::take).filter(|words| !words.is_empty())?;
        let number = self.lines.read_untracked().last().map_or(0, |last| last.0 + 1);
        self.lines.write().push((number, words.join(" ")));
        let forget = move |lines: &mut Vec<(u32, String)>| {
            if lines.last().is_some_and(|last| last.0 == number) {
                lines.drain(..lines.len().saturating_sub(KEPT));
            }
        };
        set_timeout(move || _ = self.lines.try_update(forget), QUIET);
        Some(())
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
    let lines = Announcer::expect().lines;
    view! {
        <div id="announcements" class="spoken" role="log" aria-live="polite">
            <For each=move || lines.get() key=|line| line.0 let((_, text))>
                <p>{text}</p>
            </For>
        </div>
    }
}
