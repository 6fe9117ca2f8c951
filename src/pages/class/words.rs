//! The words that teachers' spreadsheets use, from every language's `spreadsheet.txt`.

use crate::unicode::decomposed;
use std::sync::LazyLock;

const LISTS: &str = include_str!(concat!(env!("OUT_DIR"), "/spreadsheet.txt"));

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Milk,
    Dark,
    Bags,
    Result,
    /// It shows that a column is none of those, as in "Milk %".
    Other,
    Total,
}

fn listed(name: &'static str) -> impl Iterator<Item = &'static str> {
    let lists = LISTS.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix(':'));
    lists.flat_map(|list| list.split(',')).map(str::trim).filter(|word| !word.is_empty())
}

/// Lower case without accents, and with a space around each Latin word, so that "sum" is not found in "Sumire".
fn searchable(text: &str) -> String {
    let text = decomposed(text);
    let letters = text.chars().filter(|letter| !('\u{300}'..='\u{36f}').contains(letter));
    let letters = Vec::from_iter(letters.flat_map(char::to_lowercase).map(|c| if c == '_' { ' ' } else { c }));
    let runs = letters.chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic()).map(String::from_iter);
    let padded = |run: String| match run.trim() {
        word if word.starts_with(|letter: char| letter.is_ascii_alphabetic()) => format!(" {word} "),
        other => other.to_owned(),
    };
    runs.map(padded).collect()
}

struct Word {
    topic: Topic,
    spelling: &'static str,
    searchable: String,
}

static WORDS: LazyLock<Vec<Word>> = LazyLock::new(|| {
    use Topic::*;
    let lists =
        [(Milk, "milk"), (Dark, "dark"), (Bags, "bags"), (Result, "result"), (Other, "other"), (Total, "total")];
    lists
        .into_iter()
        .flat_map(|(topic, name)| {
            listed(name).map(move |spelling| Word { topic, spelling, searchable: searchable(spelling) })
        })
        .collect()
});

fn found_in(text: &str) -> impl Iterator<Item = &'static Word> + use<> {
    let text = searchable(text);
    WORDS.iter().filter(move |word| text.contains(&word.searchable))
}

pub fn topics(text: &str) -> Vec<Topic> {
    found_in(text).map(|word| word.topic).collect()
}

/// "Total" alone means bags, but "Total points" may be anything.
pub fn is_about_bags(heading: &str) -> bool {
    let letters = |text: &str| String::from_iter(searchable(text).chars().filter(|letter| letter.is_alphabetic()));
    let is_total = |word: &Word| listed("total").any(|total| total == word.spelling);
    found_in(heading)
        .any(|word| word.topic == Topic::Bags && (!is_total(word) || letters(word.spelling) == letters(heading)))
}

/// An address may be all digits, or be made of words that would be kept.
fn without_addresses(text: &str) -> String {
    let is_gap = |letter: char| letter.is_whitespace() || ",;|\"".contains(letter);
    let masked = |word: &str| {
        if word.contains('@') {
            "•••".to_owned() + word.trim_start_matches(|letter| !is_gap(letter))
        } else {
            word.into()
        }
    };
    text.split_inclusive(is_gap).map(masked).collect()
}

/// With dots in place of every word that may be a pupil's name. Only those that mark a heading or a total are kept.
pub fn without_names(text: &str) -> String {
    let mut is_above_numbers = true;
    let line = |line: &str| {
        let has_digit = line.contains(|letter: char| letter.is_ascii_digit());
        let is_heading = found_in(line).count() > usize::from(has_digit || !is_above_numbers);
        is_above_numbers &= !has_digit;
        let masked = |run: &[char]| {
            if !run[0].is_alphabetic() {
                return String::from_iter(run);
            }
            let kept = found_in(&String::from_iter(run))
                .filter(|word| is_heading || matches!(word.topic, Topic::Total | Topic::Bags));
            let mut kept = Vec::from_iter(kept.map(|word| word.spelling));
            kept.dedup();
            if kept.is_empty() { "•••".into() } else { kept.join("・") }
        };
        Vec::from_iter(line.chars())
            .chunk_by(|a, b| a.is_alphabetic() == b.is_alphabetic())
            .map(masked)
            .collect::<String>()
    };
    without_addresses(text).split_inclusive('\n').map(line).collect()
}

/// A way to say a result, such as `M of B` or `B袋中M袋`.
pub struct Saying {
    pub is_milk_first: bool,
    /// Without its spaces.
    pub between: String,
    pub after: &'static str,
}

pub static SAYINGS: LazyLock<Vec<Saying>> = LazyLock::new(|| {
    let saying = |pattern: &'static str| {
        let (between, after) = pattern.strip_prefix(['M', 'B'])?.split_once(['M', 'B'])?;
        Some(Saying { is_milk_first: pattern.starts_with('M'), between: between.replace(' ', ""), after })
    };
    listed("said").chain(["M/B"]).filter_map(saying).collect()
});
