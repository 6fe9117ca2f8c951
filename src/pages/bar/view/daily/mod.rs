//! Today's bars on the page.

mod card;
mod device;
mod result;
mod tile;

pub use card::DailyCard;
pub use device::{keep_diary, look_at_clock};
pub use tile::TodaysBars;

use super::Bar;
use crate::browser::address::{self, EntryMark};
use crate::browser::calendar;
use crate::components::NumberField;
use crate::link::date::Day;
use crate::link::{Shared, link_to};
use crate::model::{Model, Visit};
use crate::pages::bar::daily::{DailyAction, DayBar, ROUNDS};
use crate::pages::bar::model::BarModel;
use crate::pages::bar::settings::{DAILY, Settings};
use crate::t;
use leptos::prelude::*;

/// Between the reader's own game and a day's bar is a step in the tab's history, so that Back takes it back.
fn go_to(store: Bar, wanted: Option<DayBar>) {
    let (is_open, own, shared) =
        store.with_untracked(|bar| (bar.daily().bar().is_some(), bar.own_settings(), bar.common().shared));
    let link = match wanted {
        Some(bar) if is_open => return store.dispatch(DailyAction::Open(bar)),
        Some(bar) => link_to(&Settings::of_day(bar), Shared { seed: None, ..shared }),
        None => link_to(&own, shared),
    };
    address::visit_marked(&link, EntryMark::Visit(Visit::UNKNOWN));
}

/// The page's title, while a day's bar is open.
pub fn daily_title(bar: &BarModel) -> Option<String> {
    let date = bar.daily().bar()?.date;
    let is_today = Some(date) == bar.daily().today();
    Some(if is_today { t!("daily") } else { t!("daily-of-date", date = calendar::date_in_words(date)) })
}

#[component]
pub fn DateField(store: Bar) -> impl IntoView {
    let open = store.select(|bar| bar.daily().bar());
    let choose = move |day: Option<Day>| {
        let round = open.get_untracked().map_or(ROUNDS, |bar| bar.round);
        go_to(store, day.and_then(|day| day.date(calendar::today())).map(|date| DayBar { date, round }));
    };
    view! {
        <NumberField
            field=DAILY
            label=t!("daily-date")
            value=move || open.get().map(|bar| Day::On(bar.date))
            on_change=choose
        />
    }
}
