//! The class kit's page: the kit, or one worksheet.

mod entry;
mod import;
mod plan_strip;
mod plans;
mod pool;
mod roll;
mod sheets;
mod stored;

pub use plan_strip::PlanStrip;
pub use stored::keep_pools;

use super::model::{Action, ClassModel};
use super::settings::Sheet;
use super::stored_pools::StoredPool;
use crate::browser::{focus_title, reveal_top, scroll_to_top};
use crate::components::hooks::on_change;
use crate::components::{BagFields, Button, HandOut, Keyed, RuleChoice, Store};
use crate::model::Model;
use crate::t;
use leptos::either::Either;
use leptos::html::Div;
use leptos::prelude::*;
use plans::Plans;
use pool::Pool;
use sheets::Worksheet;
use stored::StoredOffers;

type Class = Store<ClassModel>;

/// To a worksheet, or back to the kit, with the results as they are.
fn link_with_sheet(store: Class, sheet: Option<Sheet>) -> Memo<String> {
    store.select(move |class| class.link_with_sheet(sheet))
}

#[component]
pub fn ClassPage(
    store: Class,
    /// Each time that a link opens the page.
    arrivals: Trigger,
    /// The device's pools that this tab does not have.
    stored: Memo<Vec<StoredPool>>,
    /// The controls that make a lesson's link.
    #[prop(into)]
    lesson_hand_out: ViewFn,
) -> impl IntoView {
    let sheet = store.select(|class| class.settings().sheet);
    let top = NodeRef::<Div>::new();
    let bag_link = store.select(ClassModel::class_link);
    on_change(
        move || sheet.get(),
        move |_| {
            if let Some(top) = top.get_untracked() {
                scroll_to_top();
                focus_title(&top);
            }
        },
    );
    let page = move |sheet| match sheet {
        Some(sheet) => Either::Left(view! { <Worksheet store sheet bag_link /> }),
        None => Either::Right(view! { <Kit store bag_link arrivals stored lesson_hand_out=lesson_hand_out.clone() /> }),
    };
    view! {
        <div node_ref=top>
            <Keyed value=move || sheet.get() children=page />
        </div>
    }
}

#[component]
fn Kit(
    store: Class,
    bag_link: Memo<String>,
    arrivals: Trigger,
    stored: Memo<Vec<StoredPool>>,
    lesson_hand_out: ViewFn,
) -> impl IntoView {
    let is_projected = store.select(|class| class.shared().projector);
    // A teacher who comes with nothing to pool wants a plan. Entering results must not move the page, so only a link decides.
    let is_pool_first = Memo::new(move |_| {
        arrivals.track();
        is_projected.get() || store.with_untracked(|class| !class.results().is_empty() || class.import().is_some())
    });
    let pool = NodeRef::<Div>::new();
    let go_to_pool = move || {
        if let Some(pool) = pool.get() {
            focus_title(&pool);
            reveal_top(&pool);
        }
    };
    view! {
        <div class="stack">
            <StoredOffers store pools=stored on_open=Callback::new(move |()| go_to_pool()) />
            <Show when=move || !is_pool_first.get()>
                <div class="row spread extra">
                    <p class="lede">{t!("class-lede")}</p>
                    <Button attr:id="class-to-pool" label=t!("class-pool") on_press=go_to_pool />
                </div>
                <Plans store />
            </Show>
            <div class="stack" node_ref=pool>
                <p class="lede">{t!("class-pool-lede")}</p>
                <Pool store />
            </div>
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
                    <a class="button" href=link_with_sheet(store, Some(Sheet::Bar))>
                        {Sheet::Bar.title()}
                    </a>
                    <p class="note">{t!("class-print-bag")}</p>
                    <a class="button" href=link_with_sheet(store, Some(Sheet::Bag))>
                        {Sheet::Bag.title()}
                    </a>
                </section>
            </div>
            <Show when=move || is_pool_first.get()>
                <Plans store />
            </Show>
        </div>
    }
}
