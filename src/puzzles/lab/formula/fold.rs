//! Pasted text to plain letters, each of which remembers its place in the text.

use crate::unicode::decomposed;

/// From 0 to 9.
pub const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// Normalising would turn `2²` into `22` and `1½` into `11/2`, so what it forgets is noted first.
#[derive(Clone, Copy, PartialEq)]
pub enum LetterForm {
    Plain,
    Raised,
    /// A part of one character such as `½`.
    Fraction,
}

#[derive(Clone, Copy)]
pub struct Letter {
    pub plain: char,
    pub script: LetterForm,
    /// Which of the reader's own characters it came from.
    pub place: usize,
}

fn script(letter: char) -> LetterForm {
    match letter {
        '¹' | '²' | '³' | 'ʰ'..='ˤ' | 'ᴬ'..='ᵡ' | 'ᶛ'..='ᶿ' | '⁰'..='ⁿ' => LetterForm::Raised,
        '¼'..='¾' | '⅐'..='⅞' => LetterForm::Fraction,
        _ => LetterForm::Plain,
    }
}

/// Subscripts, ordinals and numerals such as `①` mean something else than their plain forms. They stay unknown signs.
fn keeps_meaning(letter: char) -> bool {
    match letter {
        'ª' | 'º' | 'ᵢ'..='ᵪ' | '₀'..='ₜ' => false,
        '０'..='９' | '𝟎'..='𝟿' => true,
        _ => !letter.is_numeric() || script(letter) != LetterForm::Plain,
    }
}

/// What normalising leaves alone. `ー` is what a Japanese keyboard's minus key types.
fn plain(letter: char) -> char {
    match letter {
        '−' | '‐'..='―' | 'ー' => '-',
        '×' | '·' | '⋅' | '∙' | '∗' => '*',
        '÷' | '⁄' | '∕' => '/',
        '、' => ',',
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => ' ',
        _ if letter.is_whitespace() => ' ',
        _ => letter.to_ascii_lowercase(),
    }
}

/// In Unicode's compatibility decomposition, where `≠` is `=` and a combining stroke.
pub fn fold(text: &str) -> Vec<Letter> {
    let letters = text.chars().enumerate().flat_map(|(place, letter)| {
        // Phones, papers and dead keys each have a prime of their own, and some of them count as raised.
        let letter = if "’‘′ʹʼ´`".contains(letter) { '\'' } else { letter };
        let parts =
            if keeps_meaning(letter) { decomposed(&letter.to_string()).chars().collect() } else { vec![letter] };
        parts.into_iter().map(move |part| Letter { plain: plain(part), script: script(letter), place })
    });
    letters.collect()
}
