//! A key with the form of its value. One `Field` serves the link, the control and the message.

use super::typed::{self, ParseError};
use super::{Accepts, Cause, Refusal};
use crate::puzzles::race::Ratio;

/// How a kind of value is read and written.
pub trait Codec<T>: Sync {
    fn read(&self, text: &str) -> Result<T, ParseError>;
    fn write(&self, value: &T) -> String;
    fn accepts(&self) -> Accepts;
}

pub struct Field<T: 'static> {
    pub key: &'static str,
    form: &'static dyn Codec<T>,
}

impl<T> Clone for Field<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Field<T> {}

impl<T> Field<T> {
    pub const fn new(key: &'static str, form: &'static dyn Codec<T>) -> Self {
        Self { key, form }
    }

    pub fn read(self, text: &str) -> Result<T, Refusal> {
        let cause = |error| Cause::Text { accepts: self.accepts(), text: text.trim().into(), error };
        self.form.read(text).map_err(|error| self.refuse(cause(error)))
    }

    pub fn write(self, value: &T) -> String {
        self.form.write(value)
    }

    pub fn accepts(self) -> Accepts {
        self.form.accepts()
    }

    pub fn refuse(self, cause: Cause) -> Refusal {
        Refusal { key: self.key, cause }
    }
}

/// A whole number from the first to the second.
pub struct Whole(pub u64, pub u64);

impl Codec<u64> for Whole {
    fn read(&self, text: &str) -> Result<u64, ParseError> {
        Some(typed::whole(text)?).filter(|value| (self.0..=self.1).contains(value)).ok_or(ParseError::OutOfRange)
    }

    fn write(&self, value: &u64) -> String {
        value.to_string()
    }

    fn accepts(&self) -> Accepts {
        Accepts::Whole(self.0, self.1)
    }
}

/// The same in 32 bits.
pub struct Count(pub u32, pub u32);

impl Codec<u32> for Count {
    fn read(&self, text: &str) -> Result<u32, ParseError> {
        Whole(self.0.into(), self.1.into()).read(text).map(|value| value as u32)
    }

    fn write(&self, value: &u32) -> String {
        value.to_string()
    }

    fn accepts(&self) -> Accepts {
        Accepts::Whole(self.0.into(), self.1.into())
    }
}

/// Blank text is no value.
pub struct OrBlank<F>(pub F);

impl<T, F: Codec<T>> Codec<Option<T>> for OrBlank<F> {
    fn read(&self, text: &str) -> Result<Option<T>, ParseError> {
        (!text.trim().is_empty()).then(|| self.0.read(text)).transpose()
    }

    fn write(&self, value: &Option<T>) -> String {
        value.as_ref().map(|value| self.0.write(value)).unwrap_or_default()
    }

    fn accepts(&self) -> Accepts {
        self.0.accepts()
    }
}

/// A rate, with a text that reads back as it.
#[derive(Clone, Debug)]
pub struct Exact {
    value: Ratio,
    /// Kept because a number of 40 characters may have no other spelling that short.
    text: String,
}

impl PartialEq for Exact {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Exact {
    /// `None` if it is too long to be read back.
    pub fn of(value: Ratio) -> Option<Self> {
        typed::spelling(&value).map(|text| Self { value, text })
    }

    pub fn hundredths(count: u32) -> Self {
        Self::of(Ratio::hundredths(count)).expect("hundredths are short")
    }

    pub fn value(&self) -> &Ratio {
        &self.value
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}

/// A decimal, fraction or percentage, from the first number of hundredths to the second.
pub struct Rate(pub u32, pub u32);

impl Codec<Exact> for Rate {
    fn read(&self, text: &str) -> Result<Exact, ParseError> {
        let value = typed::rate(text)?;
        if !(Ratio::hundredths(self.0)..=Ratio::hundredths(self.1)).contains(&value) {
            return Err(ParseError::OutOfRange);
        }
        Ok(Exact::of(value.clone()).unwrap_or_else(|| Exact { value, text: typed::normalised(text) }))
    }

    fn write(&self, value: &Exact) -> String {
        value.text.clone()
    }

    fn accepts(&self) -> Accepts {
        Accepts::Rate(f64::from(self.0) / 100.0, f64::from(self.1) / 100.0)
    }
}

/// A few words, and their meanings.
pub struct Words<T: 'static>(pub &'static [(&'static str, T)]);

pub const SWITCH: Words<bool> = Words(&[("on", true), ("off", false)]);

impl<T: Copy + PartialEq + Sync> Codec<T> for Words<T> {
    fn read(&self, text: &str) -> Result<T, ParseError> {
        let plain = typed::normalised(text);
        self.0.iter().find(|(word, _)| *word == plain).map(|(_, meaning)| *meaning).ok_or(ParseError::NoSuchWord)
    }

    fn write(&self, value: &T) -> String {
        self.0.iter().find(|(_, meaning)| meaning == value).map_or("", |(word, _)| word).into()
    }

    fn accepts(&self) -> Accepts {
        Accepts::Words(self.0.iter().map(|(word, _)| *word).collect())
    }
}
