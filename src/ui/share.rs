//! Links to take away, and the keys that every page has.

use super::prelude::*;
use crate::browser::{address, files};
use bittersweet::link::Settings;

/// `embed=on` or `off`, as a whole address.
fn framed(mut settings: Settings, embed: bool) -> String {
    settings.shared.embed = embed;
    address::absolute(&settings.to_link())
}

pub fn view(page: Page) -> AnyView {
    let (outcome, by_hand) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let copy = move |label, confirmation: &'static str, text: fn(Settings) -> String| {
        button(label).on(move || {
            let text = text(page.snapshot());
            files::copy(&text.clone(), move |worked| {
                outcome.try_set(
                    if worked { confirmation } else { "The browser would not copy it. Copy it from here:" }.into(),
                );
                by_hand.try_set(if worked { String::new() } else { text.clone() });
            });
        })
    };
    effect(move || {
        page.settings.track();
        if !outcome.read_untracked().is_empty() {
            outcome.set(String::new());
            by_hand.set(String::new());
        }
    });
    let hides_answers = memo(move || !page.read(|settings| settings.shared.answers));
    effect(move || page.has_guessed.set(!hides_answers.get() && page.has_guessed.get_untracked()));

    let copied = move || {
        view! { <input type="text" class="wide" readonly aria-label="Text to copy" prop:value=move || by_hand.get() /> }
            .into_any()
    };
    let options = [
        number(page, "seed", "Seed", Slider::None),
        note("The same seed gives the same luck, on any machine. Leave it blank for a fresh one."),
        switch(page, "answers", "Show answers without asking for a guess"),
        row([copy("Copy an iframe", "Copied the HTML of an iframe.", |settings| {
            let address = framed(settings, true).replace('&', "&amp;");
            format!("<iframe src=\"{address}\" title=\"Bittersweet\" width=\"100%\" height=\"640\"></iframe>")
        })]),
    ];
    let share = [
        row([
            copy("Copy link", "Link copied.", |settings| address::absolute(&settings.to_link())),
            copy("Copy for a class", "Link copied. Each pupil will guess first, and get their own luck.", |settings| {
                address::absolute(&settings.for_class().to_link())
            }),
            status(outcome),
        ]),
        when(move || !by_hand.read().is_empty(), copied),
        fold("Seed, answers and embedding", options),
    ];
    view! {
        {group("share extra", share)}
        <a class="embed-only" target="_blank" rel="noopener" href=move || framed(page.settings.get(), false)>
            "Open in Bittersweet"
        </a>
    }
    .into_any()
}
