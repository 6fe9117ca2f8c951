//! The pools that the device has kept from other tabs and days. They are offered, and never mixed in.

use super::Class;
use crate::browser::{calendar, focus, storage};
use crate::components::hooks::{DeviceRecord, effect};
use crate::components::{Button, Fold, Prose};
use crate::pages::class::model::{Action, ClassModel};
use crate::pages::class::results::pooled;
use crate::pages::class::stored_pools::{STORAGE_KEY, StoredPool, StoredPools};
use crate::{prose, t};
use leptos::html::Div;
use leptos::prelude::*;

/// Call once, before any link is opened. Gives those on offer.
pub fn keep_pools(store: Class) -> Memo<Vec<StoredPool>> {
    let record = DeviceRecord::watch(STORAGE_KEY, Some(store.route()));
    let tab = store.select(ClassModel::tab_pools);
    // The tab's pools as the record last heard of them, so that an edit never puts its own past on offer.
    let recorded = RwSignal::new(tab.get_untracked());
    effect(move || {
        let now = tab.get();
        let before = recorded.get_untracked();
        if now != before {
            let mut pools = StoredPools::read(&record.latest());
            pools.follow(&before, &now, calendar::today());
            record.write(&pools.written());
            storage::ask_to_persist();
            recorded.set(now);
        }
    });
    Memo::new(move |_| StoredPools::read(&record.text()).on_offer(&recorded.read()))
}

#[component]
pub fn StoredOffers(store: Class, pools: Memo<Vec<StoredPool>>, on_open: Callback<()>) -> impl IntoView {
    let place = NodeRef::<Div>::new();
    let offer = move |pool: StoredPool| {
        let total = pooled(&pool.results.0);
        let words = prose!(
            "class-stored-pool",
            result = t!("class-result", milk = total.milk, bags = total.trials),
            milk = pool.bag.milk(),
            dark = pool.bag.dark(),
            rule = t!("bag-rule-name", rule = pool.rule.to_string()),
            pupils = pool.results.0.len()
        );
        let opening = Action::OpenStored(pool.clone());
        let open = move || {
            store.dispatch(opening.clone());
            on_open.run(());
        };
        let erasing = Action::Erase(pool.clone());
        let erase = move || {
            if let Some(place) = place.get() {
                focus(&place);
            }
            store.dispatch(erasing.clone());
        };
        view! {
            <div class="row stored-pool">
                <time class="note">{pool.date.map(calendar::date_in_words)}</time>
                <Prose text=words />
                <Button label=t!("class-stored-open") on_press=open />
                <Button class:quiet=true label=t!("class-stored-erase") on_press=erase />
            </div>
        }
    };
    let earlier = Memo::new(move |_| pools.read().len().saturating_sub(1));
    view! {
        <div class="stored-pools" tabindex="-1" node_ref=place>
            <Show when=move || !pools.read().is_empty()>
                <section id="class-stored" class="card stack" aria-labelledby="class-stored-name">
                    <h2 id="class-stored-name">{t!("class-stored")}</h2>
                    <For each=move || pools.get().into_iter().take(1) key=StoredPool::written children=offer />
                    <Show when=move || earlier.get() != 0>
                        <Fold id="class-stored-fold" summary=t!("class-stored-more")>
                            <For each=move || pools.get().into_iter().skip(1) key=StoredPool::written children=offer />
                        </Fold>
                    </Show>
                </section>
            </Show>
        </div>
    }
}
