//! Telling a screen reader what has happened.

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
