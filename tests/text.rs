use bittersweet::text::{self, ENGLISH, Language};
use bittersweet::{prose, t};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

fn source_of(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(folder) => folder.map(|entry| source_of(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap(),
    }
}

fn word(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len())]
}

/// Each use of a macro in the code: its id, and the names of its arguments.
fn uses(code: &str, name: &str) -> Vec<(String, BTreeSet<String>)> {
    let is_call = |&(at, _): &(usize, &str)| !code[..at].ends_with(char::is_alphanumeric);
    let call = |(at, _): (usize, &str)| {
        let (id, rest) = code[at + name.len()..].trim_start().strip_prefix('"')?.split_once('"')?;
        let mut depth = 0;
        let mut names = BTreeSet::new();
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
fn messages(fluent: &str) -> BTreeMap<String, String> {
    let mut messages = BTreeMap::new();
    let mut id = String::new();
    for line in fluent.lines() {
        if !line.starts_with(' ') && !line.is_empty() {
            id = line.split(" =").next().unwrap().to_owned();
            assert!(messages.insert(id.clone(), String::new()).is_none(), "{id} is defined twice");
        }
        *messages.get_mut(&id).unwrap() += line;
    }
    messages
}

fn arguments(body: &str) -> BTreeSet<String> {
    body.split("{ $").skip(1).map(|rest| word(rest).to_owned()).collect()
}

/// The messages that `index.html` asks for, each with the English that it has there.
fn page_messages() -> Vec<(&'static str, &'static str)> {
    let message = |rest: &'static str| {
        let (id, rest) = rest.split_once('"').unwrap();
        let text = rest.strip_prefix(" content=\"").unwrap_or_else(|| rest.split_once('>').unwrap().1);
        (id, text.split(['<', '"']).next().unwrap())
    };
    include_str!("../index.html").split("data-message=\"").skip(1).map(message).collect()
}

fn compiled(language: Language) -> String {
    std::fs::read_to_string(format!("{}/{}.ftl", env!("OUT_DIR"), language.code)).unwrap()
}

#[test]
fn every_language_has_every_message_with_the_same_arguments_variants_and_markup() {
    let plurals = ["zero", "one", "two", "few", "many", "other"];
    let shape = |body: &str| {
        let keys = body.split("    [").chain(body.split(" *[")).filter_map(|rest| Some(rest.split_once(']')?.0));
        let keys = keys.filter(|key| !key.contains(' ') && !plurals.contains(key));
        let tags = body.split('<').skip(1).map(word);
        (arguments(body), BTreeSet::from_iter(keys.map(String::from)), BTreeSet::from_iter(tags.map(String::from)))
    };
    let english = messages(ENGLISH);
    for &language in Language::ALL {
        let own = messages(&compiled(language));
        let odd = english.keys().chain(own.keys()).filter(|id| english.contains_key(*id) != own.contains_key(*id));
        assert_eq!(Vec::from_iter(odd), [""; 0], "missing or unknown in {}", language.code);
        for (id, body) in &own {
            assert_eq!(shape(body), shape(&english[id]), "{id} in {}", language.code);
            assert_eq!(body.contains("**"), english[id].contains("**"), "{id} in {}: bold is left open", language.code);
        }
        for (id, _) in page_messages() {
            assert!(!own[id].contains(['{', '<', '&']) && !own[id].contains("    "), "{id} is not one plain line");
        }
    }
}

#[test]
fn the_page_begins_with_the_english_of_its_messages() {
    page_messages().into_iter().for_each(|(id, english)| assert_eq!(text::message(id, Vec::new()), english));
}

#[test]
fn a_language_is_found_by_any_of_its_tags_and_english_fills_its_gaps() {
    let found =
        ["ja", "JA-jp", "es_MX", "en-GB", "fr", ""].map(|tag| Language::find(tag).map(|language| language.code));
    assert_eq!(found, [Some("ja"), Some("ja"), Some("es"), Some("en"), None, None]);
    text::set_messages(Language::find("es").unwrap(), "start = Empezar".into());
    assert_eq!([t!("start"), t!("pause")], ["Empezar", "Pause"]);
}

#[test]
fn the_code_and_the_messages_agree() {
    let source = source_of(Path::new("src"));
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let plain = uses(&code, "t!(");
    let prose = uses(&code, "prose!(");
    let messages = messages(ENGLISH);
    for (id, given) in plain.iter().chain(&prose) {
        let body = messages.get(id).unwrap_or_else(|| panic!("there is no message {id}"));
        assert_eq!(given, &arguments(body), "the arguments of {id}");
    }
    for (id, _) in &plain {
        assert!(!messages[id].contains(['<', '&']), "{id} has markup, and so needs prose!");
    }
    let outside = page_messages();
    let mut used: BTreeSet<&str> = plain.iter().chain(&prose).map(|(id, _)| id.as_str()).collect();
    used.extend(outside.iter().map(|(id, _)| *id).chain(["language-name"]));
    assert_eq!(messages.keys().filter(|id| !used.contains(id.as_str())).collect::<Vec<_>>(), [""; 0], "unused");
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

#[test]
fn a_rate_in_a_question_is_the_rate_that_is_judged() {
    use bittersweet::link::typed::rate;
    use bittersweet::text::{exact, exact_share};
    for (typed, plain, share) in [
        ("0.444", "0.444", "44.4%"),
        ("4/9", "4/9", "4/9"),
        ("1", "1", "100%"),
        ("0.500000000000000000001", "0.500000000000000000001", "0.500000000000000000001"),
    ] {
        assert_eq!([exact, exact_share].map(|write| write(&rate(typed).unwrap())), [plain, share]);
    }
}

#[test]
fn english_that_comes_with_a_pages_code_is_used_only_there() {
    let sources = |folders: &[&str]| String::from_iter(folders.iter().map(|it| source_of(&Path::new("src").join(it))));
    let count = |code: &str, own: &BTreeMap<String, String>| {
        [uses(code, "t!("), uses(code, "prose!(")].concat().iter().filter(|(id, _)| own.contains_key(id)).count()
    };
    // The routes give each of these pages, and so what only they use, the words that it needs.
    for (page, users) in [
        ("gasket", &["pages/gasket", "pages/lab", "pages/learn", "figures"][..]),
        (
            "bag",
            &[
                "pages/bag",
                "pages/class",
                "pages/learn",
                "figures",
                "game",
                "components/sweets.rs",
                "components/bag_fields.rs",
                "text",
            ],
        ),
        ("race", &["pages/race", "pages/learn", "components/arena"]),
        ("learn", &["pages/learn"]),
        ("lab", &["pages/lab"]),
        ("formula", &["link"]),
        ("class", &["pages/class"]),
    ] {
        let own = messages(&std::fs::read_to_string(format!("{}/en-{page}.ftl", env!("OUT_DIR"))).unwrap());
        let inside = count(&sources(users), &own);
        assert!(inside > 0 && inside == count(&sources(&[""]), &own), "{page}");
    }
}
