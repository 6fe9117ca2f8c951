use super::Text;
use crate::t;
use leptos::prelude::*;

/// What a puzzle is about, in a sentence or two, and the way to its lesson.
#[component]
pub fn Lede(#[prop(into)] text: Signal<String>, lesson_link: Signal<String>) -> impl IntoView {
    view! {
        <p class="lede">
            <Text text />
            " "
            <a href=lesson_link>{t!("lede-lesson")}</a>
        </p>
    }
}
