use bittersweet::prose;
use bittersweet::text::{self, ENGLISH};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

fn source_of(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { source_of(path) } else { std::fs::read_to_string(path).unwrap() };
    std::fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

fn word(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len())]
}

/// Each use of a macro in the code: its id, and the names of its arguments.
fn uses(code: &str, name: &str) -> Vec<(String, BTreeSet<String>)> {
    let is_call = |&(at, _): &(usize, &str)| !code[..at].ends_with(char::is_alphanumeric);
    let call = |(at, _): (usize, &str)| {
        let (id, rest) = code[at + name.len()..].trim_start().strip_prefix('"')?.split_once('"')?;
        let (mut depth, mut names) = (0, BTreeSet::new());
        for (index, letter) in rest.char_indices() {
            match letter {
                '(' | '[' | '{' => depth += 1,
                ')' if depth == 0 => break,
                ')' | ']' | '}' => depth -= 1,
                ',' if depth == 0 => drop(names.insert(word(rest[index + 1..].trim_start()).to_owned())),
                _ => {}
            }
        }
        names.remove("");
        Some((id.to_owned(), names))
    };
    code.match_indices(name).filter(is_call).filter_map(call).collect()
}

/// Each message's id and body.
fn messages() -> BTreeMap<String, String> {
    let (mut messages, mut id) = (BTreeMap::new(), String::new());
    for line in ENGLISH.lines() {
        if !line.starts_with(' ') && !line.is_empty() {
            id = line.split(" =").next().unwrap().to_owned();
            assert!(messages.insert(id.clone(), String::new()).is_none(), "{id} is defined twice");
        }
        *messages.get_mut(&id).unwrap() += line;
    }
    messages
}

#[test]
fn the_code_and_the_messages_agree() {
    let source = source_of(Path::new("src"));
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let (plain, prose, messages) = (uses(&code, "t!("), uses(&code, "prose!("), messages());
    for (id, given) in plain.iter().chain(&prose) {
        let body = messages.get(id).unwrap_or_else(|| panic!("there is no message {id}"));
        let wanted: BTreeSet<String> = body.split("{ $").skip(1).map(|rest| word(rest).to_owned()).collect();
        assert_eq!(given, &wanted, "the arguments of {id}");
    }
    for (id, _) in &plain {
        assert!(!messages[id].contains(['<', '&']), "{id} has markup, and so needs prose!");
    }
    let used: BTreeSet<&String> = plain.iter().chain(&prose).map(|(id, _)| id).collect();
    assert_eq!(messages.keys().filter(|id| !used.contains(id)).collect::<Vec<_>>(), [""; 0], "unused");
}

#[test]
fn formulas_suit_the_security_policy() {
    assert!(ENGLISH.contains("<mfrac") && !ENGLISH.contains(" style=") && !ENGLISH.contains("&amp;nbsp"));
}

#[test]
fn prose_is_html_whose_arguments_stay_text() {
    let html = prose!("bar-cut-leaves", cut = "<b>*x*", bar = "a & b");
    assert_eq!(html.to_text(), "<b>*x* leaves a & b.");
    assert_eq!(html.into_markup(), "<strong>&lt;b>*x*</strong> leaves a &amp; b.");
}

#[test]
fn numbers_have_the_digits_that_they_have_earned() {
    let percents = [0.461_537, 0.5, 0.44, 0.500_001_23, 0.999_949_7, 1e-30, 0.0].map(|chance| text::percent(chance, 2));
    assert_eq!(percents, ["46.15%", "50%", "44%", "50.0001%", "99.99%", "under 0.000001%", "0%"]);
    assert_eq!([-0.2, 22.0588, 3e40, 1e-300].map(text::approx), ["−0.2", "22.06", "3 × 10⁴⁰", "1 × 10⁻³⁰⁰"]);
    assert_eq!([1.0, 9_000.0].map(text::duration), ["1 second", "2.5 hours"]);
    assert_eq!([0.2, 416.0].map(text::rough_duration), ["1 second", "7 minutes"]);
}

#[test]
fn three_odds_add_up_as_they_are_shown() {
    assert_eq!(text::percents([0.543_656, 0.083_641, 0.372_703]), ["54.4%", "8.3%", "37.3%"]);
    assert_eq!(text::percents([0.5, 0.0, 0.5]), ["50%", "0%", "50%"]);
    for (first, middle) in (0..97).flat_map(|first| (0..97 - first).map(move |middle| (first, middle))) {
        let [first, middle] = [first, middle].map(|count| (f64::from(count) / 97.0).powi(3));
        let chances = [first, middle, 1.0 - first - middle];
        let shown = text::percents(chances).map(|text| text.trim_end_matches('%').parse::<f64>().unwrap());
        assert!((shown.iter().sum::<f64>() - 100.0).abs() < 1e-9, "{shown:?}");
        for (shown, chance) in shown.into_iter().zip(chances) {
            assert!((shown - chance * 100.0).abs() <= 0.1 && (shown > 0.0) == (chance > 0.0), "{shown} for {chance}");
        }
    }
}
