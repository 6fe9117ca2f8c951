//! The choices of a race, in the form that its link holds.
//!
//! Each choice is a bit, 1 for a steal. They follow a leading 1, and are written in hexadecimal: take, steal, steal is
//! `b`. The race's number in its seed's series goes first if it is not 0, and an `x` last after a standoff: `2-bx`.

use crate::link::typed::{ParseError, normalised};
use crate::link::{Accepts, Codec, Field};

pub const GRABS: Field<Grabs> = Field::new("grabs", &Hexadecimal);

/// They take 3,000 characters. A longer race is left out of its link.
pub const MOST_CHOICES: usize = 12_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Grabs {
    pub round: u32,
    /// Only people's: the perfect player's follow from them.
    pub steals: Vec<bool>,
    pub is_standoff: bool,
}

struct Hexadecimal;

impl Codec<Grabs> for Hexadecimal {
    fn read(&self, text: &str) -> Result<Grabs, ParseError> {
        let text = normalised(text);
        let (round, rest) = text.split_once('-').unwrap_or(("0", &text));
        let digits = rest.strip_suffix('x').unwrap_or(rest).chars().map(|digit| digit.to_digit(16));
        let digits: Vec<u32> = digits.collect::<Option<_>>().ok_or(ParseError::Unreadable)?;
        let mut bits = digits.into_iter().flat_map(|digit| [8, 4, 2, 1].map(|bit| digit & bit != 0));
        bits.find(|&bit| bit).ok_or(ParseError::Unreadable)?;
        let round = round.parse().map_err(|_| ParseError::Unreadable)?;
        Ok(Grabs { round, steals: bits.collect(), is_standoff: rest.ends_with('x') })
    }

    fn write(&self, Grabs { round, steals, is_standoff }: &Grabs) -> String {
        let digit = |bits: &[bool]| format!("{:x}", bits.iter().fold(0, |digit, &bit| 2 * digit + u8::from(bit)));
        let digits = String::from_iter([&[true], &steals[..]].concat().rchunks(4).rev().map(digit));
        let round = if *round == 0 { String::new() } else { format!("{round}-") };
        format!("{round}{digits}{}", if *is_standoff { "x" } else { "" })
    }

    fn accepts(&self) -> Accepts {
        Accepts::Grabs
    }
}
