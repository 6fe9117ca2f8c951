//! What is happening, in words: under the board, and for a screen reader.

use super::{Bar, challenges, hints, review};
use crate::components::Announcer;
use crate::components::hooks::{effect, on_change};
use crate::game::session::{Attention, Event, Phase};
use crate::pages::bar::model::{BarModel, Hint};
use crate::pages::bar::settings::Settings;
use crate::puzzles::bar::{Cut, Outcome};
use crate::text::Html;
use crate::{prose, t};
use leptos::prelude::*;

fn preview(bar: &BarModel, cut: Cut) -> Html {
    let Settings { setup, opponent, hints, .. } = bar.own_settings();
    let Ok(left) = setup.game.position().play(cut) else { return Html::default() };
    let leaves = prose!("bar-cut-leaves", cut = cut.to_string(), bar = left.to_string());
    if !(hints && bar.shows_answers()) {
        return leaves;
    }
    let winner = if left.outcome() == Outcome::P { setup.to_move() } else { setup.to_move().opposite() };
    let outlook = prose!("bar-would-win", who = opponent.role(winner), cuts = left.remoteness());
    leaves.then(outlook)
}

/// `None` when there is nothing to say but the rule.
fn news(bar: &BarModel, uses_notation: bool) -> Option<Html> {
    let setup = bar.play().history.setup();
    let last_mover = bar.play().role(setup.to_move().opposite());
    let is_reviewed = bar.record().is_reviewed && bar.shows_answers();
    Some(match (bar.phase(), bar.play().aim().filter(|_| uses_notation), setup.game.cuts().last()) {
        (Phase::Pointing(_), Some(cut), _) => prose!("bar-computer-points", cut = cut.to_string()),
        (Phase::Guessing, ..) => prose!("bar-waits-for-guess"),
        (Phase::Choosing(Attention::BitterTile), ..) => prose!("bar-bitter-tile"),
        (_, Some(cut), _) => preview(bar, cut),
        _ if is_reviewed => review::verdict(bar),
        _ if bar.hint().is_some() => hints::hint_in_words(bar)?,
        (Phase::Won(_), ..) => Html::default(),
        (Phase::LookingBack, ..) => prose!("bar-looking-back"),
        (_, _, Some(cut)) if uses_notation => prose!("bar-last-cut", who = last_mover, cut = cut.to_string()),
        (Phase::Thinking, _, None) => prose!("bar-computer-starts"),
        _ => return None,
    })
}

pub fn shows_rule(bar: &BarModel, uses_notation: bool) -> bool {
    news(bar, uses_notation).is_none()
}

pub fn caption(bar: &BarModel, uses_notation: bool) -> Html {
    news(bar, uses_notation).unwrap_or_else(|| prose!("bar-rule"))
}

fn account(bar: &BarModel, event: Event) -> Vec<Html> {
    let setup = bar.on_board().history.setup();
    let now = setup.game.position().to_string();
    let brief = setup
        .challenge
        .filter(|_| setup.game.cuts().len() <= 1)
        .map(|_| challenges::heading(bar).then(challenges::brief(bar, true)));
    match event {
        Event::Cut { mover, cut, .. } => {
            let who = bar.on_board().opponent.role(mover);
            let cut = prose!("bar-said-cut", who = who, cut = cut.to_string(), bar = now);
            let ending = matches!(bar.phase_on_board(), Phase::Won(_)).then(|| prose!("bar-status-won", who = who));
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

fn spoken_hint(bar: &BarModel) -> Option<String> {
    let words = match bar.hint()? {
        Hint::Cut(cut) => prose!("challenge-answer", cuts = cut.to_string()),
        _ => hints::hint_in_words(bar)?,
    };
    Some(words.to_text())
}

pub fn announce_events(store: Bar) {
    let announcer = Announcer::expect();
    let event = store.select(|bar| bar.on_board().event());
    let tell = move |event: Option<(u32, Event)>| {
        let lines = event.map(|(_, event)| store.with_untracked(|bar| account(bar, event)));
        lines.into_iter().flatten().for_each(|line| announcer.say(line.to_text()));
    };
    on_change(move || event.get(), tell);
    let hint = store.select(spoken_hint);
    on_change(move || hint.get(), move |hint| hint.into_iter().for_each(|line| announcer.say(line)));
    let phase = store.select(BarModel::phase_on_board);
    effect(move || match phase.get() {
        Phase::Choosing(Attention::Asking(cut)) => announcer.say(t!("bar-said-asking", cut = cut.to_string())),
        Phase::Choosing(Attention::BitterTile) => announcer.say(prose!("bar-bitter-tile").to_text()),
        _ => {}
    });
}
