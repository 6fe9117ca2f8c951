//! `answers=off`: results stay out of the page until the reader has guessed or asks.

use crate::browser::focus;
use crate::ui::prelude::*;
use leptos::ev::SubmitEvent;
use leptos::html::Input;

/// Content that would give an answer away.
pub fn gated(page: Page, content: impl Reader<AnyView>) -> AnyView {
    when(move || page.shows_answers(), content)
}

#[derive(Clone, Copy)]
pub enum Guess {
    OneOf(&'static [&'static str]),
    /// A box's label, and a reader that gives the guess in words or finishes "guess accepts …".
    Typed(&'static str, fn(&str) -> Result<String, String>),
}

fn guess_box(
    label: &'static str,
    read: fn(&str) -> Result<String, String>,
    submit: Arc<dyn Fn(String) + Send + Sync>,
) -> AnyView {
    let (input, problem) = (NodeRef::<Input>::new(), RwSignal::new(String::new()));
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        match read(&input.get_untracked().map(|input| input.value()).unwrap_or_default()) {
            Ok(guess) => submit(guess),
            Err(refusal) => problem.set(format!("guess accepts {refusal}")),
        }
    };
    view! {
        <form class="row" on:submit=on_submit>
            <label class="row">{label}<input type="text" name="guess" inputmode="decimal" autocomplete="off" node_ref=input /></label>
            <button class="primary">"Guess"</button>
            {when(move || !problem.read().is_empty(), move || alert(move || problem.get()))}
        </form>
    }
    .into_any()
}

/// Asks for the guess, and afterwards sets it beside `answer`.
pub fn guess_first(page: Page, question: &'static str, kind: Guess, answer: impl Reader<String>) -> AnyView {
    fn panel(page: Page, question: &'static str, kind: Guess, answer: Memo<String>) -> AnyView {
        let (guess, asked_about) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
        let subject = memo(move || {
            page.read(|settings| format!("{}{}", settings.for_class().to_link(), settings.bar.game.position()))
        });
        let submit = move |text: String| {
            guess.set(text);
            asked_about.set(subject.get_untracked());
            page.has_guessed.set(true);
            focus("#guess");
        };
        let ask = move || {
            let mut controls = match kind {
                Guess::OneOf(labels) => {
                    labels.iter().map(|&label| button(label).primary().on(move || submit(label.into()))).collect()
                }
                Guess::Typed(label, read) => vec![guess_box(label, read, Arc::new(submit))],
            };
            controls.push(button("Show the answer").on(move || submit(String::new())));
            group("card guess stack", [fixed_prose("", question), row(controls)])
        };
        let outcome = move || match guess.get() {
            guess if guess.is_empty() => answer.get(),
            guess => format!("Your guess: *{guess}*. {}", answer.get()),
        };
        let is_answered = move || page.has_guessed.get() && *asked_about.read() == *subject.read();
        view! {
            <div id="guess" tabindex="-1" aria-live="polite">
                {when(move || !page.shows_answers(), ask)}
                {when(is_answered, move || prose("card guess", outcome))}
            </div>
        }
        .into_any()
    }
    panel(page, question, kind, memo(answer))
}
