//! The analysis board.

use super::play::Play;
use crate::ui::prelude::*;
use bittersweet::puzzles::bar::formula::Formula;
use bittersweet::puzzles::bar::{Axis, Cut, Outcome, Position};

/// Who wins if the player to move leaves `next`.
pub fn consequence(play: Play, next: Position) -> String {
    let mover = play.bar.read().to_move();
    let winner = play.name(if next.outcome() == Outcome::P { mover } else { mover.opposite() });
    match next.remoteness() {
        0 => format!("{winner} would win at once."),
        cuts => format!("{winner} would win after {}.", counted(cuts, "more cut")),
    }
}

pub fn cut_names(cuts: &[Cut]) -> Vec<String> {
    cuts.iter().map(Cut::to_string).collect()
}

/// The formula's three numbers in binary, over the parity of each column.
pub fn columns(bar: Position, caption: &str, widest: u32) -> String {
    let Some(formula) = Formula::of(bar.k()) else { return String::new() };
    let Some([a, b, c]) = formula.terms(bar.counts()) else { return String::new() };
    let names = if formula == Formula::Shifted { ["x−1", "y", "z−1"] } else { ["x", "y", "z"] };
    let bits = (widest | a | b | c | 1).ilog2() + 1;
    let line = |name: &str, value: u32| {
        let digit = |bit: u32| if value >> bit & 1 == 1 { "<td class=\"one\">1" } else { "<td>0" };
        format!("<tr><th scope=\"row\">{name} = {value}{}", (0..bits).rev().map(digit).collect::<String>())
    };
    let rows: String = names.into_iter().zip([a, b, c]).map(|(name, value)| line(name, value)).collect();
    format!("<table><caption>{caption}</caption><tbody>{rows}<tfoot>{}</table>", line("⊕", a ^ b ^ c))
}

fn live_columns(play: Play) -> String {
    let bar = play.position();
    let widest = bar.counts().into_iter().fold(0, u32::max).saturating_sub(1);
    let after = play.aimed().map(|(cut, next)| columns(next, &format!("After {cut}"), widest));
    columns(bar, "Now", widest) + &after.unwrap_or_default()
}

/// What the columns alone do not tell.
fn caveats(play: Play) -> String {
    let bar = play.position();
    let (formula, mut notes) = (Formula::of(bar.k()), Vec::new());
    let is_at_edge =
        |bar: Position| !bar.is_over() && formula.is_some_and(|formula| formula.terms(bar.counts()).is_none());
    if formula.is_none() {
        notes.push(format!("No formula is known for k = {}, so these hints come from search alone.", bar.k()));
    }
    if is_at_edge(bar) {
        notes
            .push("With x = 0 or z = 0 the columns do not apply: one cut beside the bitter tile ends the game.".into());
    }
    let winning_fall = bar.winning_cuts().into_iter().filter_map(|cut| Some((cut, bar.play(cut).ok()?)));
    let y_falls =
        |(cut, next): &(Cut, Position)| cut.axis != Axis::Y && next.counts()[1] < bar.counts()[1] && !next.is_over();
    if let Some((cut, next)) = play.aimed().into_iter().chain(winning_fall).find(y_falls) {
        let [x, y, z] = next.counts();
        notes.push(format!(
            "With {cut}, y falls too: the narrower bar has room for only ⌊({x}+{z})/{}⌋ = {y}.",
            bar.k()
        ));
    }
    if let Some((cut, _)) = play.aimed().filter(|&(_, next)| is_at_edge(next) && !is_at_edge(bar)) {
        notes.push(format!("{cut} puts the bitter tile in a corner, where one more cut frees it."));
    }
    notes.join("\n")
}

pub fn view(play: Play) -> AnyView {
    let outcome = move || match play.position().outcome() {
        Outcome::P => Reading::new("P", "loses (P-position)"),
        Outcome::N => Reading::new("N", "wins (N-position)"),
    };
    let winning = move || match cut_names(&play.position().winning_cuts()) {
        names if names.is_empty() => Reading::new("", "none"),
        names => Reading::new(names.join(" "), names.join(", ")),
    };
    let count = move |value: fn(Position) -> u32| move || Reading::of(Some(value(play.position()).into()), approx);
    let facts = [
        fact("The player to move", readout("bar-outcome", outcome)),
        fact("Winning cuts (square)", readout("bar-winning-cuts", winning)),
        fact("Cuts left (remoteness)", readout("bar-remoteness", count(Position::remoteness))),
        fact("Grundy value", readout("bar-grundy", count(Position::grundy))),
    ];
    group(
        "card stack",
        [group("facts", facts), drawn("binary", move || live_columns(play)), prose("note", move || caveats(play))],
    )
}
