//! What a worker is up to.

use super::hooks::Status;
use super::{Button, NotLoaded};
use crate::jobs::WorkerFailure;
use crate::t;
use leptos::prelude::*;

#[component]
pub fn WorkerFailure(#[prop(into)] failure: Signal<Option<WorkerFailure>>, on_retry: Callback<()>) -> impl IntoView {
    let stopped = move |message: String| {
        view! {
            <div class="notice">
                <p role="alert">{message}</p>
                <Button label=t!("not-loaded-retry") on_press=on_retry />
            </div>
        }
    };
    let failure = Memo::new(move |_| failure.get());
    move || {
        failure.get().map(|failure| match failure {
            WorkerFailure::NotLoaded(error) => {
                view! { <NotLoaded what=t!("worker-not-loaded") error on_retry /> }.into_any()
            }
            WorkerFailure::NotAllowed => stopped(t!("worker-not-allowed")).into_any(),
            WorkerFailure::Crashed => stopped(t!("worker-crashed")).into_any(),
        })
    }
}

/// A progress bar while it works, and a message in its place if it fails.
#[component]
pub fn WorkStatus(status: Status) -> impl IntoView {
    view! {
        <div class="work">
            <Show when=move || status.share.read().is_some()>
                <progress aria-label=t!("working") value=move || status.share.get()></progress>
            </Show>
            <WorkerFailure failure=status.failure on_retry=status.retry />
        </div>
    }
}
