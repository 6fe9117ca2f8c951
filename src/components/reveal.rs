use super::hooks::{on_change, use_frozen};
use super::{Button, Prose, announce_results};
use crate::browser::focus;
use crate::text::Html;
use crate::{prose, t};
use leptos::html::Div;
use leptos::prelude::*;

pub fn judgement(is_right: bool) -> Html {
    if is_right { prose!("guess-right") } else { prose!("guess-wrong") }
}

/// Asks for a guess, and then sets it beside the answer in the same room.
#[component]
pub fn Reveal(
    #[prop(into)] question: Signal<Html>,
    /// `None` until the reader has guessed or asked.
    #[prop(into)]
    outcome: Signal<Option<Html>>,
    #[prop(into)] on_ask: Callback<()>,
    /// The controls for a guess.
    children: Children,
) -> impl IntoView {
    let card = NodeRef::<Div>::new();
    let is_answered = Memo::new(move |_| outcome.read().is_some());
    // The focus goes to the words that are new, and so has them spoken.
    let keep_focus = move |is_answered: bool| {
        let Some(card) = card.get_untracked() else { return };
        request_animation_frame(move || {
            if let Ok(Some(words)) = card.query_selector(if is_answered { ".outcome" } else { ".question .prose" }) {
                focus(&words);
            }
        });
    };
    on_change(move || is_answered.get(), keep_focus);
    announce_results(Signal::derive(move || Some(outcome.get()?.to_text())));
    // The question keeps its room unseen. Its words hold still, or the page would move with them.
    let question = use_frozen(question, is_answered.into());
    view! {
        <div class="card reveal" node_ref=card>
            <div class="question" class:answered=is_answered>
                <Prose attr:tabindex="-1" text=question />
                <div class="row">{children()} <Button label=t!("show-answer") on_press=on_ask /></div>
            </div>
            <div
                class="outcome"
                role="note"
                aria-label=move || outcome.get().map(|words| words.to_text())
                tabindex="-1"
            >
                <Prose text=move || outcome.get().unwrap_or_default() />
            </div>
        </div>
    }
}
