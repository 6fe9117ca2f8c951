//! The reader's date, and dates as their language writes them.

use js_sys::{Object, Reflect};
use leptos::prelude::document;
use time::{Date, Month};

pub fn today() -> Option<Date> {
    let now = js_sys::Date::new_0();
    let month = Month::try_from(now.get_month() as u8 + 1).ok()?;
    Date::from_calendar_date(now.get_full_year() as i32, month, now.get_date() as u8).ok()
}

/// Such as `Tue, Dec 29`.
pub fn date_in_words(date: Date) -> String {
    let options = Object::new();
    for (name, value) in [("weekday", "short"), ("month", "short"), ("day", "numeric")] {
        let _ = Reflect::set(&options, &name.into(), &value.into());
    }
    let language = document().document_element().and_then(|root| root.get_attribute("lang")).unwrap_or("en".into());
    let local = js_sys::Date::new_with_year_month_day(date.year() as u32, date.month() as i32 - 1, date.day().into());
    local.to_locale_date_string(&super::language::with_region(&language), &options).into()
}
