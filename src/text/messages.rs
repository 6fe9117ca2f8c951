//! The Fluent messages, and the `t!` macro that formats one.

use super::Language;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use std::cell::RefCell;

pub use fluent_bundle::FluentValue;

/// `locales/en` and the formulas, as `build/messages.rs` has joined them. A release leaves some to [`add_english`].
pub const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en-main.ftl"));

/// A whole message as plain text, as in `t!("bag-tally", milk = 2, dark = 8)`.
///
/// The id is a literal, so that a test can hold the code against the message files.
#[macro_export]
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message($id, Vec::from([$((stringify!($name), $crate::text::FluentValue::from($value))),*]))
    };
}

/// English stands in for any message that the language lacks.
fn bundle(language: Language, messages: String) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(Vec::from_iter(language.code.parse()));
    // Isolation marks would end up in charts and on the clipboard.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(super::rounded(number.value, 6)),
        _ => None,
    }));
    for source in ALL_ENGLISH.with_borrow(Vec::clone).into_iter().map(String::from).chain([messages]) {
        bundle.add_resource_overriding(resource(source));
    }
    bundle
}

fn resource(source: String) -> FluentResource {
    FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable)
}

thread_local! {
    static ALL_ENGLISH: RefCell<Vec<&'static str>> = RefCell::new(vec![ENGLISH]);
    static BUNDLE: RefCell<FluentBundle<FluentResource>> = RefCell::new(bundle(Language::ENGLISH, String::new()));
}

/// From now on, `t!` and `prose!` give these messages, as `build/messages.rs` has joined them.
pub fn set_messages(language: Language, messages: String) {
    BUNDLE.set(bundle(language, messages));
}

/// For the messages that come with a page's code. Those that the language in use has already stay as they are.
pub fn add_english(messages: &'static str) {
    ALL_ENGLISH.with_borrow_mut(|all| all.push(messages));
    _ = BUNDLE.with_borrow_mut(|bundle| bundle.add_resource(resource(messages.into())));
}

pub fn message(id: &str, args: Vec<(&str, FluentValue)>) -> String {
    let args = FluentArgs::from_iter(args);
    BUNDLE.with_borrow(|bundle| {
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        pattern.map_or(id.into(), |pattern| bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into())
    })
}

/// `x3, y1, z4`.
pub fn listed(items: &[impl ToString]) -> String {
    let texts = items.iter().map(ToString::to_string);
    texts.reduce(|most, last| t!("list-comma", most = most, last = last)).unwrap_or_default()
}

fn ending_with(items: &[impl ToString], join: fn(String, String) -> String) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => join(listed(most), last.to_string()),
        _ => listed(items),
    }
}

/// `x3, y1 or z4`.
pub fn either(items: &[impl ToString]) -> String {
    ending_with(items, |most, last| t!("list-or", most = most, last = last))
}

/// `4, 2 and 1`.
pub fn together(items: &[impl ToString]) -> String {
    ending_with(items, |most, last| t!("list-and", most = most, last = last))
}
