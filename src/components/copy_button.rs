use super::hooks::effect;
use super::{Button, Text};
use crate::browser::address::absolute;
use crate::browser::files::{self, Sharing};
use crate::browser::has_refused_text;
use crate::t;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};

const CONFIRMATION_MILLISECONDS: f64 = 4_000.0;

#[derive(Clone, PartialEq)]
enum Copying {
    Idle,
    /// Pressed before the text had been worked out.
    Waiting,
    Copied,
    Refused(String),
    NotShared(String),
}

/// Copies a text, and says so in a slip that moves nothing. If the browser refuses, the slip offers the text.
#[component]
pub fn CopyButton(
    label: String,
    /// It is asked for when the text has been copied.
    #[prop(into)]
    confirmation: Signal<String>,
    /// `None` while it is being worked out.
    #[prop(into)]
    text: Signal<Option<String>>,
    #[prop(into, optional)] disabled: Signal<bool>,
    /// The system's share sheet is tried first.
    #[prop(optional)]
    shares: bool,
) -> impl IntoView {
    let state = RwSignal::new(Copying::Idle);
    let UseTimeoutFnReturn { start: fade, .. } =
        use_timeout_fn(move |()| state.set(Copying::Idle), CONFIRMATION_MILLISECONDS);
    let copy = Callback::new(move |()| {
        let Some(text) = text.get_untracked() else { return state.set(Copying::Waiting) };
        let fade = fade.clone();
        spawn_local(async move {
            let outcome = match if shares { files::share(&text).await } else { Sharing::Unavailable } {
                Sharing::Done => Copying::Idle,
                Sharing::Aborted => Copying::NotShared(text),
                Sharing::Unavailable if files::copy(&text).await => Copying::Copied,
                Sharing::Unavailable => Copying::Refused(text),
            };
            if state.try_set(outcome.clone()).is_none() && outcome == Copying::Copied {
                fade(());
            }
        });
    });
    effect(move || {
        if *state.read() == Copying::Waiting && text.read().is_some() {
            copy.run(());
        }
    });
    let refused =
        move || if let Copying::Refused(text) | Copying::NotShared(text) = state.get() { Some(text) } else { None };
    let words = move || match state.get() {
        Copying::Idle => String::new(),
        Copying::Waiting => t!("working"),
        Copying::Copied => confirmation.get_untracked(),
        Copying::Refused(_) => t!("copy-refused"),
        Copying::NotShared(_) => t!("copy-not-shared"),
    };
    view! {
        <div class="copier">
            <Button label disabled on_press=copy />
            <div class="slip" class:shown=move || state.get() != Copying::Idle>
                <div role="status">
                    <Text text=words />
                </div>
                <Show when=move || refused().is_some()>
                    <textarea
                        rows="3"
                        readonly
                        aria-label=t!("copy-by-hand")
                        prop:value=move || refused().unwrap_or_default()
                    ></textarea>
                    <Button label=t!("dismiss") on_press=move || state.set(Copying::Idle) />
                </Show>
            </div>
        </div>
    }
}

/// `link` begins at its `#`.
#[component]
pub fn CopyLink(label: String, #[prop(into)] link: Signal<String>) -> impl IntoView {
    let confirmation = || if has_refused_text() { t!("copied-without-refused") } else { t!("copied-link") };
    view! { <CopyButton label confirmation text=move || Some(absolute(&link.read())) /> }
}
