//! A day of the calendar, written as `2027-03-01`.

use super::typed::{ParseError, normalised};
use super::{Accepts, Codec};
use time::{Date, Month};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Day {
    /// The reader's own date, whenever the link is opened.
    Today,
    On(Date),
}

impl Day {
    pub fn date(self, today: Option<Date>) -> Option<Date> {
        if let Self::On(date) = self { Some(date) } else { today }
    }
}

/// The year comes first, since `03/01` is another day in another country.
pub fn read_date(text: &str) -> Result<Date, ParseError> {
    let plain = normalised(text);
    let parts = Vec::from_iter(plain.split(['-', '‐', '‑', '–', '/', '.']).map(|part| part.parse::<u16>().ok()));
    let [Some(year @ 1000..), Some(month @ ..256), Some(day @ ..256)] = parts[..] else {
        return Err(ParseError::Unreadable);
    };
    let date = Month::try_from(month as u8).and_then(|month| Date::from_calendar_date(year.into(), month, day as u8));
    date.map_err(|_| ParseError::OutOfRange)
}

pub fn write_date(date: Date) -> String {
    format!("{}-{:02}-{:02}", date.year(), u8::from(date.month()), date.day())
}

pub struct DayOrToday;

impl Codec<Day> for DayOrToday {
    fn read(&self, text: &str) -> Result<Day, ParseError> {
        if normalised(text) == "today" { Ok(Day::Today) } else { read_date(text).map(Day::On) }
    }

    fn write(&self, day: &Day) -> String {
        if let Day::On(date) = *day { write_date(date) } else { "today".into() }
    }

    fn accepts(&self) -> Accepts {
        Accepts::Date
    }
}

/// For `#[serde(with)]`.
pub mod as_text {
    use super::{Date, read_date, write_date};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(date: &Option<Date>, to: S) -> Result<S::Ok, S::Error> {
        date.map(write_date).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Date>, D::Error> {
        Ok(Option::<String>::deserialize(from)?.and_then(|text| read_date(&text).ok()))
    }
}
