//! Mathematics that was copied from a web page. Its plain text loses the layout, so 2⁵ becomes 25. Its HTML does not.

use crate::puzzles::lab::formula::RAISED_DIGITS;

/// A formula is short, but a page wraps each of its signs in styles.
const LONGEST: usize = 500_000;
const DEEPEST: usize = 100;
const EMPTY_TAGS: [&str; 6] = ["br", "hr", "img", "link", "meta", "wbr"];

struct Reader<'a> {
    rest: &'a str,
    /// It has MathML, so whatever is hidden from a screen reader is the same formula again.
    has_math: bool,
    has_layout: bool,
}

fn bracketed(text: &str) -> String {
    if text.trim().chars().all(|letter| letter.is_ascii_digit()) || text.chars().count() == 1 {
        text.into()
    } else {
        format!("({text})")
    }
}

/// Digits are raised as they would be typed, which a box for a number reads too.
fn raised(text: &str) -> String {
    let digit = |letter: char| Some(RAISED_DIGITS[letter.to_digit(10)? as usize]);
    let sign = |letter: char| "-−".contains(letter).then_some('⁻');
    let digits: Option<String> = text.trim().chars().map(|letter| digit(letter).or(sign(letter))).collect();
    digits.unwrap_or_else(|| format!("**{}", bracketed(text.trim())))
}

fn unescaped(text: &str) -> String {
    let names = [("&lt;", "<"), ("&gt;", ">"), ("&nbsp;", " "), ("&amp;", "&")];
    names.into_iter().fold(text.into(), |text: String, (name, sign)| text.replace(name, sign))
}

impl Reader<'_> {
    /// The texts of the elements and runs of text that come before the next closing tag.
    fn children(&mut self, depth: usize) -> Vec<String> {
        let mut children = Vec::new();
        while let Some((text, rest)) = self.rest.split_once('<').filter(|_| depth < DEEPEST) {
            children.extend((!text.is_empty()).then(|| unescaped(text)));
            let (tag, rest) = rest.split_once(if rest.starts_with("!--") { "-->" } else { ">" }).unwrap_or_default();
            self.rest = rest;
            if tag.starts_with('/') {
                return children;
            }
            let name = tag.split([' ', '\n', '/']).next().unwrap_or_default();
            if !(tag.starts_with('!') || tag.ends_with('/') || EMPTY_TAGS.contains(&name)) {
                let parts = self.children(depth + 1);
                children.push(self.element(name, tag, parts));
            }
        }
        children.push(unescaped(std::mem::take(&mut self.rest)));
        children
    }

    fn element(&mut self, name: &str, tag: &str, parts: Vec<String>) -> String {
        let whole = parts.concat();
        let operands = Vec::from_iter(parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty()));
        let laid_out = match (name, &operands[..]) {
            ("head" | "style" | "script" | "annotation", _) => return String::new(),
            _ if self.has_math && tag.contains("aria-hidden=\"true\"") => return String::new(),
            ("mo" | "mi", [word]) if word.len() > 1 && word.is_ascii() => format!(" {word} "),
            ("sup", _) => raised(&whole),
            _ if tag.replace(' ', "").contains("vertical-align:super") => raised(&whole),
            ("msup", [base, power]) => {
                format!("{}{}", if base.ends_with(')') { base.to_string() } else { bracketed(base) }, raised(power))
            }
            ("mfrac", [above, below]) => format!("({}/{})", bracketed(above), bracketed(below)),
            // These get signs that a box refuses or asks about, since their flat text would be misread.
            ("sub", _) => format!("_{whole}"),
            ("msub" | "msubsup", _) => operands.join("_"),
            ("msqrt" | "mroot", _) => format!("√({whole})"),
            _ if tag.contains("class=\"msupsub\"") => format!("^{whole}"),
            _ => return whole,
        };
        self.has_layout = true;
        laid_out
    }
}

/// The text to put in a box. `None` if the clipboard's plain text says as much.
pub fn from_html(html: &str) -> Option<String> {
    let has_math = html.contains("<math");
    let mut reader = Reader { rest: Some(html).filter(|html| html.len() <= LONGEST)?, has_math, has_layout: has_math };
    let mut text = String::new();
    // A selection may begin inside elements that it then closes.
    while !reader.rest.is_empty() {
        text += &reader.children(0).concat();
    }
    reader.has_layout.then(|| Vec::from_iter(text.split_whitespace()).join(" "))
}
