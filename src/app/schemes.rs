use crate::components::Choice;
use crate::components::hooks::{Display, SCHEME, Scheme};
use crate::t;
use leptos::prelude::*;

/// Light, dark, or as the device has it.
#[component]
pub fn Schemes() -> impl IntoView {
    let Display { scheme, set_scheme, .. } = Display::expect();
    let options = vec![
        (Scheme::Automatic, t!("scheme-automatic")),
        (Scheme::Light, t!("scheme-light")),
        (Scheme::Dark, t!("scheme-dark")),
    ];
    view! { <Choice class:inline=true field=SCHEME legend=t!("scheme") options value=scheme on_change=set_scheme /> }
}
