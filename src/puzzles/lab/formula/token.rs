//! Text to tokens, as it is typed or pasted from a paper.

use super::expr::{Comparison, Function, Operator, Variable};
use super::fraction::Fraction;
use super::{FormulaError, Mistake};

pub type Span = (usize, usize);

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(Fraction, String),
    /// Raised digits, as in `x²`.
    Exponent(Fraction, String),
    Name(Variable),
    Function(Function),
    Operator(Operator),
    Comparison(Comparison),
    Not,
    /// With the function that the brackets stand for.
    Open(Option<Function>),
    Close(Option<Function>),
    Comma,
}

const IFF: &str = "if and only if";
/// From 0 to 9.
pub const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// One character for one, so that places still count the reader's own characters.
fn plain(letter: char) -> char {
    let shifted = |from: u32, to: char| char::from((letter as u32 - from) as u8 + to as u8);
    match letter {
        '\u{ff01}'..='\u{ff5e}' => shifted(0xff01, '!').to_ascii_lowercase(),
        '𝐴'..='𝑍' => shifted('𝐴' as u32, 'a'),
        '𝑎'..='𝑧' => shifted('𝑎' as u32, 'a'),
        '−' | '–' | '‐' | '‑' => '-',
        '×' | '·' | '⋅' | '∙' | '∗' => '*',
        '÷' | '⁄' | '∕' => '/',
        '、' => ',',
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => ' ',
        _ if letter.is_whitespace() => ' ',
        _ => letter.to_ascii_lowercase(),
    }
}

fn sign(letters: &[char]) -> Result<(Token, usize), Mistake> {
    use {Comparison::*, Operator::*};
    Ok(match letters {
        ['*', '*', ..] => (Token::Operator(Power), 2),
        ['/', '/', ..] => (Token::Operator(FloorOver), 2),
        ['<', '=' | '-', '>', ..] => (Token::Operator(Iff), 3),
        ['-', '>', ..] => (Token::Operator(Implies), 2),
        ['=', '=', ..] => (Token::Comparison(Equal), 2),
        ['!', '=', ..] => (Token::Comparison(Unequal), 2),
        ['<', '=', ..] => (Token::Comparison(AtMost), 2),
        ['>', '=', ..] => (Token::Comparison(AtLeast), 2),
        _ => (lone_sign(letters[0])?, 1),
    })
}

fn lone_sign(letter: char) -> Result<Token, Mistake> {
    use {Comparison::*, Operator::*};
    Ok(match letter {
        '+' => Token::Operator(Plus),
        '-' => Token::Operator(Minus),
        '*' => Token::Operator(Times),
        '/' => Token::Operator(Over),
        '%' => Token::Operator(Mod),
        '⊕' | '⨁' => Token::Operator(Xor),
        '⇒' | '⟹' => Token::Operator(Implies),
        '⇔' | '⟺' => Token::Operator(Iff),
        '∧' => Token::Operator(And),
        '∨' => Token::Operator(Or),
        '¬' => Token::Not,
        '=' => Token::Comparison(Equal),
        '≠' => Token::Comparison(Unequal),
        '<' => Token::Comparison(Less),
        '>' => Token::Comparison(Greater),
        '≤' | '≦' | '⩽' => Token::Comparison(AtMost),
        '≥' | '≧' | '⩾' => Token::Comparison(AtLeast),
        '(' => Token::Open(None),
        ')' => Token::Close(None),
        '⌊' => Token::Open(Some(Function::Floor)),
        '⌋' => Token::Close(Some(Function::Floor)),
        '⌈' => Token::Open(Some(Function::Ceil)),
        '⌉' => Token::Close(Some(Function::Ceil)),
        ',' => Token::Comma,
        '^' => return Err(Mistake::Caret),
        '√' => return Err(Mistake::Root),
        _ => return Err(Mistake::UnknownSign),
    })
}

fn word(word: &str) -> Result<Token, Mistake> {
    use {Operator::*, Variable::*};
    let operator = [Iff, Implies, Or, And, Xor, BitAnd, BitOr, Mod].into_iter().find(|it| it.text() == word);
    let variable = [X, Y, Z, Grundy, P, N].into_iter().find(|it| it.name().eq_ignore_ascii_case(word));
    let function = Function::ALL.into_iter().find(|it| it.name() == word);
    let known = operator.map(Token::Operator).or(variable.map(Token::Name)).or(function.map(Token::Function));
    match word {
        "not" => Ok(Token::Not),
        "sqrt" => Err(Mistake::Root),
        "log2" | "log" | "lg" | "ln" => Err(Mistake::Logarithm),
        _ => known.ok_or(Mistake::UnknownName),
    }
}

fn number(text: &str) -> Result<(Fraction, String), Mistake> {
    let (whole, places) = text.split_once('.').unwrap_or((text, ""));
    let (whole, places) = (whole.trim_start_matches('0'), places.trim_end_matches('0'));
    let parts = format!("0{whole}{places}").parse().ok().zip(10i128.checked_pow(places.len() as u32));
    let value = parts.and_then(|(above, below)| Fraction::new(above, below).ok()).ok_or(Mistake::HugeNumber)?;
    let whole = if whole.is_empty() { "0" } else { whole };
    Ok((value, if places.is_empty() { whole.into() } else { format!("{whole}.{places}") }))
}

/// The next token and its length, or what is wrong with so many characters.
fn next(letters: &[char]) -> (Result<Token, Mistake>, usize) {
    let run =
        |from: usize, belongs: fn(&char) -> bool| from + letters[from..].iter().take_while(|&it| belongs(it)).count();
    let text = |length: usize| String::from_iter(&letters[..length]);
    match letters {
        _ if letters.iter().copied().take(IFF.len()).eq(IFF.chars()) => (Ok(Token::Operator(Operator::Iff)), IFF.len()),
        ['0'..='9', ..] | ['.', '0'..='9', ..] => {
            let whole = run(0, char::is_ascii_digit);
            let has_places = matches!(letters[whole..], ['.', '0'..='9', ..]);
            let length = if has_places { run(whole + 1, char::is_ascii_digit) } else { whole };
            (number(&text(length)).map(|(value, digits)| Token::Number(value, digits)), length)
        }
        [first, ..] if RAISED_DIGITS.contains(first) => {
            let length = run(0, |letter| RAISED_DIGITS.contains(letter));
            let lowered =
                letters[..length].iter().filter_map(|letter| RAISED_DIGITS.iter().position(|raised| raised == letter));
            let digits: String = lowered.map(|digit| digit.to_string()).collect();
            (number(&digits).map(|(value, digits)| Token::Exponent(value, digits)), length)
        }
        ['a'..='z', ..] => {
            let length = match run(0, char::is_ascii_lowercase) {
                length if text(length).ends_with("log") => run(length, char::is_ascii_digit),
                // Papers write the product of x and z as xz.
                length if length == run(0, |letter| "xyz".contains(*letter)) => 1,
                length => length,
            };
            (word(&text(length)), length)
        }
        _ => sign(letters).map_or_else(|mistake| (Err(mistake), 1), |(token, length)| (Ok(token), length)),
    }
}

pub fn tokens(text: &str) -> Result<Vec<(Token, Span)>, FormulaError> {
    // A formula in a paper often ends its sentence.
    let text = text.trim_end().trim_end_matches(['.', ',', '。', '．']);
    let (letters, mut tokens, mut at) = (Vec::from_iter(text.chars().map(plain)), Vec::new(), 0);
    while let Some(gap) = letters[at..].iter().position(|&letter| letter != ' ') {
        let (token, length) = next(&letters[at + gap..]);
        let span = (at + gap, at + gap + length);
        tokens.push((token.map_err(|mistake| mistake.at(span))?, span));
        at = span.1;
    }
    Ok(tokens)
}
