//! What is happening, in words: under the board, and for a screen reader.

use super::{Bar, challenges, review};
use crate::components::Announcer;
use crate::game::session::{Attention, Event, Phase};
use crate::model::Model;
use crate::pages::bar::model::BarModel;
use crate::pages::bar::settings::Settings;
use crate::puzzles::bar::{Cut, Outcome};
use crate::text::Html;
use crate::{prose, t};
use leptos::prelude::*;

fn preview(bar: &BarModel, cut: Cut) -> Html {
    let Settings { setup, opponent, hints } = bar.settings();
    let Ok(left) = setup.game.position().play(cut) else { return Html::default() };
    let leaves = prose!("bar-cut-leaves", cut = cut.to_string(), bar = left.to_string());
    if !(hints && bar.shows_answers()) {
        return leaves;
    }
    let winner = if left.outcome() == Outcome::P { setup.to_move() } else { setup.to_move().opposite() };
    let outlook = prose!("bar-would-win", who = opponent.role(winner), cuts = left.remoteness());
    leaves.then(outlook)
}

pub fn caption(bar: &BarModel) -> Html {
    let setup = bar.settings().setup;
    match (bar.phase(), bar.marked_cut(), setup.game.cuts().last()) {
        (Phase::Won(_), ..) => Html::default(),
        (Phase::Pointing(cut), ..) => prose!("bar-computer-points", cut = cut.to_string()),
        (Phase::Guessing, ..) => prose!("bar-waits-for-guess"),
        (Phase::LookingBack, ..) => prose!("bar-looking-back"),
        (Phase::Choosing(Attention::BitterTile), ..) => prose!("bar-bitter-tile"),
        (_, Some(cut), _) => preview(bar, cut),
        (_, _, Some(cut)) => {
            prose!("bar-last-cut", who = bar.play().role(setup.to_move().opposite()), cut = cut.to_string())
        }
        (Phase::Thinking, ..) => prose!("bar-computer-starts"),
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
        Event::Reviewed => vec![review::verdict(bar)],
        Event::Began => brief.into_iter().chain([prose!("bar-said-began", bar = now)]).collect(),
    }
}

pub fn announce_events(store: Bar) {
    let (announcer, event) = (Announcer::expect(), store.select(BarModel::event));
    let tell = move |event: &Option<(u32, Event)>, _: Option<&_>, _| {
        let lines = event.map(|(_, event)| store.with_untracked(|bar| account(bar, event)));
        lines.into_iter().flatten().for_each(|line| announcer.say(line.to_text()));
    };
    Effect::watch(move || event.get(), tell, false);
    let phase = store.select(BarModel::phase);
    Effect::new(move || match phase.get() {
        Phase::Choosing(Attention::Asking(cut)) => announcer.say(t!("bar-said-asking", cut = cut.to_string())),
        Phase::Choosing(Attention::BitterTile) => announcer.say(prose!("bar-bitter-tile").to_text()),
        _ => {}
    });
}
