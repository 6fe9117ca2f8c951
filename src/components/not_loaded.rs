//! The one notice for a page, a language or a worker that has not arrived.

use super::Button;
use crate::browser::address;
use crate::load_error::LoadError;
use crate::t;
use leptos::prelude::*;

/// `what` is a sentence that says what could not be loaded.
pub fn load_message(what: String, error: LoadError) -> String {
    let cause = match error {
        LoadError::Unreachable => t!("not-loaded-unreachable"),
        LoadError::Stalled => t!("not-loaded-stalled"),
        LoadError::Gone => t!("not-loaded-gone"),
        LoadError::Server(status) => t!("not-loaded-server", status = status),
        LoadError::Damaged => t!("not-loaded-damaged"),
    };
    t!("not-loaded", what = what, cause = cause)
}

#[component]
pub fn NotLoaded(what: String, error: LoadError, #[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    let retry = (error != LoadError::Gone).then(|| view! { <Button label=t!("not-loaded-retry") on_press=on_retry /> });
    // A server in the middle of an update may send either, and only a reload gets its new release.
    let may_be_outdated = !matches!(error, LoadError::Unreachable | LoadError::Stalled);
    let reload = may_be_outdated.then(|| view! { <Button label=t!("not-loaded-reload") on_press=address::reload /> });
    view! {
        <div class="notice">
            <p role="alert">{load_message(what, error)}</p>
            {retry}
            {reload}
        </div>
    }
}
