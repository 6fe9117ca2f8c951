//! What is happening, in words: under the board, and for a screen reader.

use super::blocks::blocks_in_words;
use super::{Bar, challenges, hints, review};
use crate::components::Announcer;
use crate::components::hooks::{effect, on_change};
use crate::game::session::{Attention, Event, Phase};
use crate::model::Model;
use crate::pages::bar::model::{BarModel, Hint};
use crate::pages::bar::settings::Settings;
use crate::puzzles::bar::{Cut, Outcome};
use crate::text::{Html, either};
use crate::{prose, t};
use leptos::prelude::*;

fn preview(bar: &BarModel, cut: Cut) -> Html {
    let Settings { setup, opponent, hints, .. } = bar.settings();
    let Ok(left) = setup.game.position().play(cut) else { return Html::default() };
    let leaves = prose!("bar-cut-leaves", cut = cut.to_string(), bar = left.to_string());
    if !(hints && bar.shows_answers()) {
        return leaves;
    }
    let winner = if left.outcome() == Outcome::P { setup.to_move() } else { setup.to_move().opposite() };
    let outlook = prose!("bar-would-win", who = opponent.role(winner), cuts = left.remoteness());
    leaves.then(outlook)
}

pub fn caption(bar: &BarModel, has_letters: bool) -> Html {
    let setup = bar.settings().setup;
    let last_mover = bar.play().role(setup.to_move().opposite());
    let is_reviewed = bar.record().is_reviewed && bar.shows_answers();
    match (bar.phase(), bar.play().aim().filter(|_| has_letters), setup.game.cuts().last()) {
        (Phase::Pointing(_), Some(cut), _) => prose!("bar-computer-points", cut = cut.to_string()),
        (Phase::Guessing, ..) => prose!("bar-waits-for-guess"),
        (Phase::Choosing(Attention::BitterTile), ..) => prose!("bar-bitter-tile"),
        (_, Some(cut), _) => preview(bar, cut),
        _ if is_reviewed => review::verdict(bar),
        _ if bar.hint().is_some() => hints::hint_in_words(bar).unwrap_or_default(),
        (Phase::Won(_), ..) => Html::default(),
        (Phase::LookingBack, ..) => prose!("bar-looking-back"),
        (_, _, Some(cut)) if has_letters => prose!("bar-last-cut", who = last_mover, cut = cut.to_string()),
        (Phase::Thinking, _, None) => prose!("bar-computer-starts"),
        (Phase::Thinking | Phase::Pointing(_), ..) => Html::default(),
        _ if bar.is_first_try() && setup.game.cuts().is_empty() => prose!("daily-rule"),
        _ if bar.offered_cut().is_some() => prose!("bar-offer"),
        _ => prose!("bar-pick-groove"),
    }
}

fn account(bar: &BarModel, event: Event) -> Vec<Html> {
    let Settings { setup, opponent, .. } = bar.settings();
    let now = setup.game.position().to_string();
    let brief = setup
        .challenge
        .filter(|_| setup.game.cuts().len() <= 1)
        .map(|_| challenges::heading(bar).then(challenges::brief(bar)));
    match event {
        Event::Cut { mover, cut, .. } => {
            let who = opponent.role(mover);
            let cut = prose!("bar-said-cut", who = who, cut = cut.to_string(), bar = now);
            let ending = setup.winner().map(|_| prose!("bar-status-won", who = who));
            [Some(cut), ending, brief].into_iter().flatten().collect()
        }
        Event::Undone => vec![prose!("bar-said-undone", bar = now)],
        Event::Redone => vec![prose!("bar-said-redone", bar = now)],
        Event::Jumped => vec![prose!("bar-said-jumped", cuts = setup.game.cuts().len(), bar = now)],
        Event::Retried => vec![prose!("bar-said-retry", bar = now)],
        Event::Reviewed => [Some(review::verdict(bar)), review::mistake_in_words(bar)].into_iter().flatten().collect(),
        Event::Began => brief.into_iter().chain([prose!("bar-said-began", bar = now)]).collect(),
    }
}

fn spoken_hint(bar: &BarModel, hint: Hint) -> Vec<String> {
    let position = bar.settings().setup.game.position();
    let words = hints::hint_in_words(bar).unwrap_or_default().to_text();
    match hint {
        Hint::Blocks => vec![blocks_in_words(position), words],
        Hint::Cuts if position.outcome() == Outcome::N => {
            vec![prose!("challenge-answer", cuts = either(&position.winning_cuts())).to_text()]
        }
        _ => vec![words],
    }
}

pub fn announce_events(store: Bar) {
    let (announcer, event) = (Announcer::expect(), store.select(BarModel::event));
    let tell = move |event: Option<(u32, Event)>| {
        let lines = event.map(|(_, event)| store.with_untracked(|bar| account(bar, event)));
        lines.into_iter().flatten().for_each(|line| announcer.say(line.to_text()));
    };
    on_change(move || event.get(), tell);
    let tell_hint = move |hint: Option<Hint>| {
        hint.map(|hint| store.with_untracked(|bar| spoken_hint(bar, hint)))
            .into_iter()
            .flatten()
            .for_each(|line| announcer.say(line));
    };
    let (hint, phase) = (store.select(BarModel::hint), store.select(BarModel::phase));
    on_change(move || hint.get(), tell_hint);
    effect(move || match phase.get() {
        Phase::Choosing(Attention::Asking(cut)) => announcer.say(t!("bar-said-asking", cut = cut.to_string())),
        Phase::Choosing(Attention::BitterTile) => announcer.say(prose!("bar-bitter-tile").to_text()),
        _ => {}
    });
}
