//! The Fluent messages, and the `t!` macro that formats one.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

pub use fluent_bundle::FluentValue;

/// All of `locales/en` and the formulas, as `build/messages.rs` has joined them.
pub const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

/// A whole message as plain text, as in `t!("bag-tally", milk = 2, dark = 8)`.
///
/// The id is a literal, so that a test can hold the code against the message files.
#[macro_export]
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message($id, Vec::from([$((stringify!($name), $crate::text::FluentValue::from($value))),*]))
    };
}

fn english() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().expect("a valid language")]);
    // Isolation marks would end up in charts and on the clipboard.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(super::rounded(number.value, 6)),
        _ => None,
    }));
    let resource = FluentResource::try_new(ENGLISH.into()).unwrap_or_else(|(readable, _)| readable);
    bundle.add_resource_overriding(resource);
    bundle
}

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = english();
}

pub fn message(id: &str, args: Vec<(&str, FluentValue)>) -> String {
    let args = FluentArgs::from_iter(args);
    BUNDLE.with(|bundle| {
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
