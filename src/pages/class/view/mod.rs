//! The class kit's page: the kit, or one worksheet.

mod entry;
mod import;
mod plans;
mod pool;
mod roll;
mod sheets;

use super::model::{Action, ClassModel};
use super::settings::{Settings, Sheet};
use crate::browser::start_at;
use crate::components::{BagFields, HandOut, Keyed, RuleChoice, Store};
use crate::link::link_to;
use crate::model::Model;
use crate::t;
use leptos::either::Either;
use leptos::html::Div;
use leptos::prelude::*;
use plans::Plans;
use pool::Pool;
use sheets::Worksheet;

type Class = Store<ClassModel>;

/// To a worksheet, or back to the kit, with the results as they are.
fn link_with_sheet(store: Class, sheet: Option<Sheet>) -> Memo<String> {
    store.select(move |class| link_to(&Settings { sheet, ..class.settings() }, class.shared()))
}

#[component]
pub fn ClassPage(
    store: Class,
    /// The controls that make a lesson's link.
    #[prop(into)]
    lesson_hand_out: ViewFn,
) -> impl IntoView {
    let (sheet, top) = (store.select(|class| class.settings().sheet), NodeRef::<Div>::new());
    let bag_link = store.select(ClassModel::class_link);
    Effect::watch(
        move || sheet.get(),
        move |_, _, _| {
            if let Some(top) = top.get_untracked() {
                start_at(&top);
            }
        },
        false,
    );
    let page = move |sheet| match sheet {
        Some(sheet) => Either::Left(view! { <Worksheet store sheet bag_link /> }),
        None => Either::Right(view! { <Kit store bag_link lesson_hand_out=lesson_hand_out.clone() /> }),
    };
    view! {
        <div tabindex="-1" node_ref=top>
            <Keyed value=move || sheet.get() children=page />
        </div>
    }
}

#[component]
fn Kit(store: Class, bag_link: Memo<String>, lesson_hand_out: ViewFn) -> impl IntoView {
    view! {
        <div class="stack">
            <p class="lede">{t!("class-lede")}</p>
            <Pool store />
            <div class="kit extra">
                <section class="card stack">
                    <h2>{t!("class-bag")}</h2>
                    <BagFields bag=store.select(|class| class.settings().bag) on_change=store.on(Action::SetBag) />
                    <RuleChoice value=store.select(|class| class.settings().rule) on_change=store.on(Action::SetRule) />
                    <HandOut link=bag_link />
                </section>
                <section class="card stack">
                    <h2>{t!("class-lesson")}</h2>
                    {lesson_hand_out.run()}
                </section>
                <section class="card stack">
                    <h2>{t!("class-print")}</h2>
                    <p class="note">{t!("class-print-bar")}</p>
                    <a class="button" href=link_with_sheet(store, Some(Sheet::Bar))>{Sheet::Bar.title()}</a>
                    <p class="note">{t!("class-print-bag")}</p>
                    <a class="button" href=link_with_sheet(store, Some(Sheet::Bag))>{Sheet::Bag.title()}</a>
                </section>
            </div>
            <Plans store />
        </div>
    }
}
