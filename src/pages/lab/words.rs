//! Moves, and what is wrong with a game, in words.

use super::proof::big_bar_name;
use crate::link::formula::fault_message;
use crate::puzzles::lab::Flaw;
use crate::puzzles::lab::played::Move;
use crate::t;
use crate::text::{bar_name, listed};

/// Of a list that may have thousands of items.
const MOST_LISTED: usize = 8;

pub fn move_name(chosen: &Move) -> String {
    match chosen {
        Move::Cut(cut) => cut.to_string(),
        Move::Pass => t!("lab-pass"),
        Move::To(position) => bar_name(*position),
    }
}

pub fn first_few<T>(items: &[T], name: fn(&T) -> String) -> String {
    let names = listed(&Vec::from_iter(items.iter().take(MOST_LISTED).map(name)));
    match items.len().saturating_sub(MOST_LISTED) {
        0 => names,
        more => t!("lab-and-more", first = names, count = more),
    }
}

pub fn flaw_message(flaw: &Flaw) -> String {
    match flaw {
        Flaw::RaisesTotal(pair) => t!("lab-raises-total", from = big_bar_name(&pair[0]), to = big_bar_name(&pair[1])),
        Flaw::Circle(circle) => {
            let mut names = Vec::from_iter(circle.iter().take(MOST_LISTED).map(|&position| bar_name(position)));
            names.extend((circle.len() > MOST_LISTED).then(|| "…".into()));
            names.push(bar_name(circle[0]));
            t!("lab-circle", circle = names.join(" → "))
        }
        &Flaw::Undefined { from, to, fault } => fault_message(fault, format!("{} → {}", bar_name(from), bar_name(to))),
        // The page refuses these before it asks for a table.
        Flaw::TooLarge | Flaw::Pass => t!("lab-no-table"),
    }
}
