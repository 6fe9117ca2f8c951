//! The bar: a game, an analysis board and a ladder of challenges.

mod board;
mod board_input;
mod challenges;
mod hints;
mod moves;
mod play;
mod setup;
mod viewport;
mod why;

use super::prelude::*;
use bittersweet::link::Side;
use bittersweet::puzzles::bar::Outcome;
use play::Play;

pub fn view(page: Page) -> AnyView {
    let play = Play::new(page);
    let position = move || {
        let [x, y, z] = play.position().counts();
        let family = match play.position().k() {
            1 => String::new(),
            k => format!(" k = {k}"),
        };
        Reading::new(format!("{x},{y},{z}"), format!("{}{family}", play.position()))
    };
    let headline = group(
        "headline",
        [readout("bar-status", move || turn(play)), fact("Position", readout("bar-position", position))],
    );
    let answer = move || {
        let verb = if play.position().outcome() == Outcome::N { "wins" } else { "loses" };
        format!("With best play from {}, the player to move *{verb}*.", play.position())
    };
    let panel = [
        challenges::current(play),
        guess_first(
            page,
            "If both sides play their best, who wins this bar?",
            Guess::OneOf(&["the player to move", "the other player"]),
            answer,
        ),
        row([
            button("New game").primary().on(move || play.new_game()),
            button("Undo").id("bar-undo").enabled(move || play.can_undo()).on(move || play.undo()),
            button("Redo").id("bar-redo").enabled(move || play.can_redo()).on(move || play.redo()),
            gated(page, move || switch(page, "hints", "Hints")),
        ]),
        gated(page, move || moves::review(play)),
        choice(
            page,
            "opponent",
            "Opponent",
            &[("easy", "Easy"), ("fair", "Fair"), ("perfect", "Perfect"), ("human", "A person")],
        ),
        when(move || play.shows_hints(), move || hints::view(play)),
        group("folds", [moves::list(play), setup::view(play), challenges::ladder(play)]),
    ];
    group(
        "stack",
        [
            fixed_prose(
                "lede",
                "Take turns to break the bar along a groove and eat the part without the red, bitter tile. \
                 Leave your opponent nothing but that tile, and you win.",
            ),
            group("split bar-page", [group("card board-card", [headline, board::view(play)]), group("stack", panel)]),
            gated(page, move || why::view(play)),
        ],
    )
}

fn turn(play: Play) -> Reading {
    let bar = play.bar.read();
    let side = bar.winner().unwrap_or(bar.to_move());
    let (key, name) = (if side == Side::You { "you" } else { "other" }, play.name(side));
    match (bar.winner(), bar.computer, side) {
        (Some(_), Some(_), Side::You) => Reading::new("you-won", "You win!"),
        (Some(_), ..) => Reading::new(format!("{key}-won"), format!("{name} wins.")),
        (None, Some(_), Side::You) => Reading::new(key, "Your turn"),
        (None, Some(_), Side::Other) if play.is_looking_back() => Reading::new(key, "Redo shows the reply"),
        (None, ..) => Reading::new(key, format!("{name}’s turn")),
    }
}
