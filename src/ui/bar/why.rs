//! The winning strategy and the formula.

use super::hints::columns;
use super::play::Play;
use crate::ui::prelude::*;
use bittersweet::puzzles::bar::Position;
use bittersweet::puzzles::bar::formula::Formula;

fn formula(k: u32) -> String {
    let columns = "The sign ⊕ is XOR: write the three numbers in binary, and the result is 0 when every column has an even number of ones.";
    match Formula::of(k) {
        Some(Formula::Shifted) => format!(
            "For k = {k}, a bar loses when it is {{0,0,0}}, or when x and z are at least 1 and
             $(x−1) ⊕ y ⊕ (z−1) = 0$
             {columns} The last groove on each side does not count, because cutting it lets the other player finish."
        ),
        Some(Formula::Plain) => format!(
            "For k = {k}, a bar loses when
             $x ⊕ y ⊕ z = 0$
             {columns} That is the rule of Nim, but take care in finding the cut: narrowing the bar can lower y as well."
        ),
        None => format!("For k = {k}, as for every even k, we know of no formula. This page finds the losing bars by search."),
    }
}

/// Worked on the starting bar, so that it does not give the present position away.
fn example(bar: Position) -> String {
    let Some([a, b, c]) = Formula::of(bar.k()).and_then(|formula| formula.terms(bar.counts())) else {
        return String::new();
    };
    let meaning = if a ^ b ^ c == 0 { "so the first player loses" } else { "not 0, so the first player can win" };
    format!("This game began with {bar}, which gives ${a} ⊕ {b} ⊕ {c} = {}$: {meaning}.", a ^ b ^ c)
}

pub fn view(play: Play) -> AnyView {
    let start = move || play.bar.read().game.start();
    group(
        "essay extra",
        [
            heading("How to win"),
            fixed_prose(
                "",
                "A few bars lose for the player to move, whatever they do. These are the *P-positions*. Every cut from one of them \
                 leaves a bar that is not one, and every other bar (an *N-position*) has a cut that leaves one.
                 So hand your opponent a losing bar, and do it again after each reply. The last that you hand over is the bitter tile.",
            ),
            prose("", move || formula(start().k())),
            prose("", move || example(start())),
            drawn("binary", move || columns(start(), &start().to_string(), 0)),
            super::super::gasket::standing(),
        ],
    )
}
