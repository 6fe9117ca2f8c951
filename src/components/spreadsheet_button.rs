use super::Button;
use crate::plot::CsvStyle;
use crate::t;
use crate::text::rounded;
use leptos::prelude::*;

/// Goes before a plain CSV's button, for a reader whose numbers have a decimal comma. Other readers get nothing.
#[component]
pub fn SpreadsheetButton(
    #[prop(into)] on_save: Callback<CsvStyle>,
    #[prop(into, optional)] disabled: Signal<bool>,
) -> impl IntoView {
    let save = move || on_save.run(CsvStyle::DecimalComma);
    rounded(0.5, 1).contains(',').then(|| view! { <Button label=t!("save-spreadsheet") disabled on_press=save /> })
}
