//! Joins a language's messages and formulas into one Fluent file, with their Markdown and LaTeX turned into HTML and MathML.
//! The two converters would otherwise be a seventh of the page's download.

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use fluent_syntax::{parser, serializer};
use pulldown_cmark::{Event, Options, Parser};
use pulldown_latex::{RenderConfig, Storage};
use std::path::Path;
use std::{fs, io};

/// While a text is being converted, each of its arguments is a private-use character from this one on.
const FIRST_HOLE: u32 = 0xe000;

fn hole(index: usize) -> char {
    char::from_u32(FIRST_HOLE + index as u32).expect("a message has few arguments")
}

fn mathml(latex: &str) -> String {
    let storage = Storage::new();
    let mut html = String::new();
    let events =
        pulldown_latex::Parser::new(latex, &storage).inspect(|event| assert!(event.is_ok(), "{latex}: {event:?}"));
    pulldown_latex::push_mathml(&mut html, events, RenderConfig::default()).expect("a string takes any text");
    html.replacen("<math", "<math translate=\"no\"", 1)
}

/// A lone paragraph gets no tags, so that it can be joined to another sentence.
fn html(markdown: &str) -> String {
    let events = Parser::new_ext(markdown, Options::ENABLE_MATH | Options::ENABLE_TABLES).map(|event| match event {
        Event::InlineMath(latex) => Event::InlineHtml(mathml(&latex).into()),
        other => other,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    let html = html.trim().replace('\n', " ").replace("&gt;", ">");
    let lone = html.strip_prefix("<p>").and_then(|html| html.strip_suffix("</p>")).filter(|html| !html.contains("<p>"));
    lone.unwrap_or(&html).into()
}

fn convert(pattern: &mut Pattern<String>) {
    let mut markdown = String::new();
    let mut holes = Vec::new();
    for mut element in pattern.elements.drain(..) {
        match &mut element {
            PatternElement::TextElement { value } => markdown += value,
            PatternElement::Placeable { expression } => {
                if let Expression::Select { variants, .. } = expression {
                    variants.iter_mut().for_each(|variant| convert(&mut variant.value));
                }
                markdown.push(hole(holes.len()));
                holes.push(element);
            }
        }
    }
    let mut rest = html(&markdown);
    for (index, placeable) in holes.into_iter().enumerate() {
        let (before, after) = rest.split_once(hole(index)).expect("Markdown keeps an argument");
        pattern.elements.extend([PatternElement::TextElement { value: before.into() }, placeable]);
        rest = after.into();
    }
    pattern.elements.push(PatternElement::TextElement { value: rest });
}

fn messages(path: &Path) -> io::Result<String> {
    let parsed = parser::parse_runtime(fs::read_to_string(path)?);
    let mut resource = parsed.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
    for entry in &mut resource.body {
        if let Entry::Message(message) = entry {
            message.value.iter_mut().for_each(convert);
        }
    }
    Ok(serializer::serialize(&resource))
}

/// `id: part & part`, where `#name` is an argument.
fn formula(line: &str) -> String {
    let (id, parts) = line.split_once(": ").expect("a formula has an id");
    let mut pieces = parts.split('#');
    let mut latex = pieces.next().unwrap_or_default().to_owned();
    let mut names = Vec::new();
    for piece in pieces {
        let (name, after) = piece.split_at(piece.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(piece.len()));
        latex += &format!(r"\text{{{}}}{after}", hole(names.len()));
        names.push(name);
    }
    let html: String = latex.split(" & ").map(|part| mathml(&format!("{{}}{part}"))).collect();
    let filled =
        names.iter().enumerate().fold(html, |html, (index, name)| html.replace(hole(index), &format!("{{ ${name} }}")));
    format!("{id} = {filled}\n")
}

/// The files of one language's folder whose names are wanted.
pub fn compile(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> io::Result<String> {
    let has_name = |name: &str| name.ends_with(".ftl") && is_wanted(name);
    let files = crate::entries(folder)?
        .into_iter()
        .filter(|path| path.file_name().is_some_and(|name| has_name(&name.to_string_lossy())));
    files.map(|path| messages(&path)).collect()
}

/// All languages share them.
pub fn formulas() -> io::Result<String> {
    let formulas = fs::read_to_string("locales/formulas.tex")?;
    Ok(formulas.lines().filter(|line| !line.is_empty() && !line.starts_with('%')).map(formula).collect())
}
