//! Records as releases have stored them. A line may be added to these files, and none is ever changed.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

/// Each has its page, its record, and what the release that wrote it showed on opening it.
pub const V1: &str = include_str!("../reference/work-v1.tsv");
/// Each has its page and its record. A page's first ones are its records of version 1, migrated.
pub const V2: &str = include_str!("../reference/work-v2.tsv");

pub fn lines_of(file: &'static str, page: &str) -> Vec<Vec<&'static str>> {
    file.lines().map(|line| Vec::from_iter(line.split('\t'))).filter(|cells| cells[0] == page).collect()
}

/// What a record of version 2 holds, read with no knowledge of the models.
pub fn contents(record: &str) -> Value {
    minicbor_serde::from_slice(&BASE64_STANDARD.decode(record.rsplit(':').next().unwrap()).unwrap()).unwrap()
}

/// Its fields and variants, each under the name of what holds it.
pub fn names_in(record: &str) -> BTreeSet<String> {
    fn names(holder: &str, value: &Value) -> Vec<String> {
        match value {
            Value::Object(fields) => {
                let field =
                    |(name, value): (&String, _)| [vec![format!("{holder}.{name}")], names(name, value)].concat();
                fields.iter().flat_map(field).collect()
            }
            Value::Array(items) => items.iter().flat_map(|item| names(holder, item)).collect(),
            Value::String(word)
                if word.starts_with(|letter: char| letter.is_ascii_uppercase())
                    && !["text", "draft", "on_trial"].contains(&holder) =>
            {
                vec![format!("{holder}.{word}")]
            }
            _ => Vec::new(),
        }
    }
    names("", &contents(record)).into_iter().collect()
}

pub fn frozen_names(page: &str) -> &'static BTreeSet<String> {
    static NAMES: LazyLock<BTreeMap<&str, BTreeSet<String>>> = LazyLock::new(|| {
        let mut names = BTreeMap::<_, BTreeSet<_>>::new();
        for (page, record) in V2.lines().filter_map(|line| line.split_once('\t')) {
            names.entry(page).or_default().extend(names_in(record));
        }
        names
    });
    &NAMES[page]
}
