//! What stands in for a page, or a language, that has not arrived.

use super::router::Router;
use crate::browser::address;
use crate::browser::parts::LoadError;
use crate::components::Button;
use crate::t;
use leptos::prelude::*;

#[component]
pub fn PageLoading(router: Router) -> impl IntoView {
    let message = |error| match error {
        LoadError::Unreachable => t!("page-not-loaded"),
        LoadError::Gone => t!("page-gone"),
        LoadError::Server(status) => t!("page-server-error", status = status),
        LoadError::Damaged => t!("page-damaged"),
    };
    move || match router.load_error.get() {
        None => view! { <label class="page-loading">{t!("page-loading")} <progress></progress></label> }.into_any(),
        Some(error) => view! {
            <NotLoaded message=message(error) is_gone=error == LoadError::Gone on_retry=move || router.try_loading() />
        }
        .into_any(),
    }
}

/// Only a reload helps once a newer release has replaced the file.
#[component]
pub fn NotLoaded(message: String, is_gone: bool, #[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    let reload = || {
        address::flush();
        let _ = window().location().reload();
    };
    view! {
        <div class="notice">
            <p role="alert">{message}</p>
            <Button
                label=if is_gone { t!("not-loaded-reload") } else { t!("not-loaded-retry") }
                on_press=move || if is_gone { reload() } else { on_retry.run(()) }
            />
        </div>
    }
}
