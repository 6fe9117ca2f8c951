//! Text to tokens, as it is typed or pasted from a paper.

use super::expr::{Comparison, Variable};
use super::fold::{Letter, LetterForm, fold};
use super::fraction::Fraction;
use super::operator::{Function, Operator};
use super::{FormulaError, Mistake};

pub type Span = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bracket {
    Round,
    /// `[ ]` or `{ }`. Books use them for floors and sets too, so they hold only a function's arguments.
    Other,
    /// `⌊ ⌋` or `⌈ ⌉`.
    Rounding(Function),
    /// Around raised text, as in `x²`.
    Raised,
    /// Around the parts of a character such as `½`.
    Fraction,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(Fraction, String),
    Name(Variable),
    Function(Function),
    Operator(Operator),
    Comparison(Comparison),
    /// `≡` or `≢`.
    Congruence(Comparison),
    Not,
    If,
    Then,
    Else,
    Open(Bracket),
    Close(Bracket),
    Comma,
}

const IFF: &str = "if and only if";
/// What is left of the stroke through `≠` and `≢`, once they have been folded.
const STROKE: char = '\u{338}';

fn sign(letters: &[char]) -> Result<(Token, usize), Mistake> {
    use {Comparison::*, Operator::*};
    Ok(match letters {
        ['*', '*', ..] => (Token::Operator(Power), 2),
        ['/', '/', ..] => (Token::Operator(FloorOver), 2),
        ['<', '=' | '-', '>', ..] => (Token::Operator(Iff), 3),
        ['=' | '-', '>', ..] => (Token::Operator(Implies), 2),
        ['&', '&', ..] => (Token::Operator(And), 2),
        ['|', '|', ..] => (Token::Operator(Or), 2),
        ['=', '=', ..] => (Token::Comparison(Equal), 2),
        ['!', '=', ..] | ['<', '>', ..] | ['=', STROKE, ..] => (Token::Comparison(Unequal), 2),
        ['≡', STROKE, ..] => (Token::Congruence(Unequal), 2),
        // TeX builds these from two glyphs, and a PDF gives them apart.
        [STROKE | '/', '=', ..] => (Token::Comparison(Unequal), 2),
        [STROKE | '/', '≡', ..] => (Token::Congruence(Unequal), 2),
        [STROKE, ' ', '=', ..] => (Token::Comparison(Unequal), 3),
        [STROKE, ' ', '≡', ..] => (Token::Congruence(Unequal), 3),
        ['⇐', '⇒', ..] | ['←', '→', ..] => (Token::Operator(Iff), 2),
        ['=', '⇒', ..] | ['-', '→', ..] => (Token::Operator(Implies), 2),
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
        '⇒' | '⟹' | '→' | '⟶' => Token::Operator(Implies),
        '⇔' | '⟺' | '↔' | '⟷' => Token::Operator(Iff),
        '∧' => Token::Operator(And),
        '∨' => Token::Operator(Or),
        '¬' => Token::Not,
        '=' => Token::Comparison(Equal),
        '≡' => Token::Congruence(Equal),
        '<' => Token::Comparison(Less),
        '>' => Token::Comparison(Greater),
        '≤' | '≦' | '⩽' => Token::Comparison(AtMost),
        '≥' | '≧' | '⩾' => Token::Comparison(AtLeast),
        '(' => Token::Open(Bracket::Round),
        ')' => Token::Close(Bracket::Round),
        '[' | '{' => Token::Open(Bracket::Other),
        ']' | '}' => Token::Close(Bracket::Other),
        '⌊' => Token::Open(Bracket::Rounding(Function::Floor)),
        '⌋' => Token::Close(Bracket::Rounding(Function::Floor)),
        '⌈' => Token::Open(Bracket::Rounding(Function::Ceil)),
        '⌉' => Token::Close(Bracket::Rounding(Function::Ceil)),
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
        "if" => Ok(Token::If),
        "then" => Ok(Token::Then),
        "else" => Ok(Token::Else),
        "ceiling" => Ok(Token::Function(Function::Ceil)),
        "bitxor" => Ok(Token::Operator(Xor)),
        "sqrt" => Err(Mistake::Root),
        "log2" | "log" | "lg" | "ln" => Err(Mistake::Logarithm),
        _ => known.ok_or(Mistake::UnknownName),
    }
}

fn number(text: &str) -> Result<(Fraction, String), Mistake> {
    let (whole, places) = text.split_once('.').unwrap_or((text, ""));
    let whole = whole.trim_start_matches('0');
    let places = places.trim_end_matches('0');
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
        [heap @ 'x'..='z', '\'', ..] => (Ok(Token::Name(Variable::NEXT[*heap as usize - 'x' as usize])), 2),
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

/// Adds the tokens of letters that are all in one script.
fn read_run(run: &[Letter], tokens: &mut Vec<(Token, Span)>) -> Result<(), FormulaError> {
    let letters = Vec::from_iter(run.iter().map(|letter| letter.plain));
    let mut at = 0;
    while let Some(gap) = letters[at..].iter().position(|&letter| letter != ' ') {
        let follows_value =
            gap > 0 && matches!(tokens.last(), Some((Token::Name(_) | Token::Number(..) | Token::Close(_), _)));
        let (token, length) = match letters[at + gap..] {
            // TeX's stroke has the code of a 6, and no number could stand here.
            ['6', '=', ..] if follows_value => (Ok(Token::Comparison(Comparison::Unequal)), 2),
            ['6', '≡', ..] if follows_value => (Ok(Token::Congruence(Comparison::Unequal)), 2),
            _ => next(&letters[at + gap..]),
        };
        let span = (run[at + gap].place, run[at + gap + length - 1].place + 1);
        tokens.push((token.map_err(|mistake| mistake.at(span))?, span));
        at += gap + length;
    }
    Ok(())
}

pub fn tokens(text: &str) -> Result<Vec<(Token, Span)>, FormulaError> {
    // A formula in a paper often ends its sentence.
    let letters = fold(text.trim_end().trim_end_matches(['.', ',', '。', '．']));
    let mut tokens = Vec::new();
    let belong_together =
        |a: &Letter, b: &Letter| a.script == b.script && (a.script != LetterForm::Fraction || a.place == b.place);
    for run in letters.chunk_by(belong_together) {
        let span = (run[0].place, run[run.len() - 1].place + 1);
        let bracket = match run[0].script {
            LetterForm::Plain => None,
            LetterForm::Raised => Some(Bracket::Raised),
            LetterForm::Fraction => Some(Bracket::Fraction),
        };
        tokens.extend(bracket.map(|bracket| (Token::Open(bracket), span)));
        read_run(run, &mut tokens)?;
        tokens.extend(bracket.map(|bracket| (Token::Close(bracket), span)));
    }
    Ok(tokens)
}
