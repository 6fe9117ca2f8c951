//! What a worker is up to.

use super::hooks::Status;
use super::{Button, Text};
use crate::jobs::Failure;
use crate::t;
use leptos::prelude::*;

#[component]
pub fn WorkerFailure(#[prop(into)] failure: Signal<Option<Failure>>, on_retry: Callback<()>) -> impl IntoView {
    let message = move || match failure.get() {
        Some(Failure::NotAllowed) => t!("worker-not-allowed"),
        Some(Failure::NotLoaded) => t!("worker-not-loaded"),
        Some(Failure::ServerError(status)) => t!("worker-server-error", status = status),
        Some(Failure::OtherVersion) => t!("worker-other-version"),
        Some(Failure::Crashed) | None => t!("worker-crashed"),
    };
    view! {
        <Show when=move || failure.read().is_some()>
            <div class="notice">
                <p class="alert" role="alert">
                    <Text text=message />
                </p>
                <Button label=t!("worker-retry") on_press=on_retry />
            </div>
        </Show>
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
