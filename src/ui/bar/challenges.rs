//! "Find the winning cut": the challenge in hand, and the ladder.

use super::hints::cut_names;
use super::play::Play;
use crate::browser::{focus, reveal, store, stored};
use crate::ui::prelude::*;
use bittersweet::puzzles::bar::Outcome;
use bittersweet::puzzles::bar::challenges::{CHALLENGES, Challenge};
use bittersweet::solved::{STORAGE_KEY, Solved};

/// The challenge's number, and whether its first cut was a winning one if it has been made.
fn attempt(play: Play) -> Option<(u32, Option<bool>)> {
    let bar = play.bar.read();
    Some((bar.challenge?, bar.game.positions().get(1).map(|left| left.outcome() == Outcome::P)))
}

fn open(play: Play, number: u32) {
    play.page.choose("challenge", &number.to_string());
    // The same challenge again is no change to the settings, but must still begin afresh.
    play.page.change(|settings| play.timeline.write().restart(&mut settings.bar));
    announce(&brief(play).replace('*', ""));
    focus("#bar-board");
    reveal(".board-card");
}

fn brief(play: Play) -> String {
    let Some((number, solved)) = attempt(play) else { return String::new() };
    let Some(challenge) = Challenge::numbered(number) else { return String::new() };
    let game = &play.bar.read().game;
    let body = match solved {
        _ if !play.page.shows_answers() => "Guess who wins, and then find the winning cut, if there is one.".into(),
        None => format!("Find the winning cut. {}", challenge.prompt),
        Some(true) => format!("*Solved: {} wins.* {}", game.cuts()[0], challenge.lesson),
        Some(false) => {
            let (left, replies) = (game.positions()[1], cut_names(&game.positions()[1].winning_cuts()));
            format!(
                "*Not {}.* It leaves {left}, where your opponent wins with {}.",
                game.cuts()[0],
                listed(&replies, "or")
            )
        }
    };
    format!("*Challenge {number} of {}: {}*\n{body}", CHALLENGES.len(), challenge.title)
}

pub fn current(play: Play) -> AnyView {
    let card = move || {
        let number = move || attempt(play).map_or(0, |attempt| attempt.0);
        let solved = move || attempt(play).and_then(|attempt| attempt.1).filter(|_| play.page.shows_answers());
        let retry = move || {
            play.retry(0);
            focus("#bar-board");
        };
        group(
            "card guess stack",
            [
                prose("stack", move || brief(play)),
                when(move || solved() == Some(false), move || row([button("Try again").primary().on(retry)])),
                when(
                    move || solved() == Some(true) && (number() as usize) < CHALLENGES.len(),
                    move || row([button("Next challenge").primary().on(move || open(play, number() + 1))]),
                ),
            ],
        )
    };
    when(move || attempt(play).is_some(), card)
}

pub fn ladder(play: Play) -> AnyView {
    let solved = RwSignal::new(Solved::read(&stored(STORAGE_KEY)));
    // Only a cut made here counts: a link to someone else's answer solves nothing.
    effect(move || {
        if play.snapped.get().is_none() {
            return;
        }
        untrack(|| {
            let Some((number, Some(is_right))) = attempt(play).filter(|_| play.bar.read().game.cuts().len() == 1)
            else {
                return;
            };
            announce(&brief(play).replace('*', ""));
            if is_right {
                // Read afresh, since another tab may have solved others.
                let mut record = Solved::read(&stored(STORAGE_KEY));
                record.add(number);
                record.written().into_iter().for_each(|text| store(STORAGE_KEY, &text));
                solved.write().add(number);
            }
        });
    });
    let rung = |(number, challenge): (u32, &'static Challenge)| {
        let label = move || {
            format!("{number}. {}{}", challenge.title, if solved.read().contains(number) { " ✓ solved" } else { "" })
        };
        button_with(words(label))
            .pressed(move || play.bar.read().challenge == Some(number))
            .on(move || open(play, number))
    };
    fold(
        "Challenges",
        [
            note("Each teaches one idea, and together they lead to the formula."),
            group("ladder", (1..).zip(CHALLENGES).map(rung).collect::<Vec<_>>()),
            number(play.page, "challenge", "Go to number", Slider::None),
        ],
    )
}
