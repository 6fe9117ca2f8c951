//! What each page shows, in words that the frozen records keep beside them.

use bittersweet::game::session::GameAction;
use bittersweet::link::Cause;
use bittersweet::link::formula::LabCause;
use bittersweet::model::Model;
use bittersweet::pages::bag::model::BagModel;
use bittersweet::pages::bar::model::BarModel;
use bittersweet::pages::class::model::ClassModel;
use bittersweet::pages::class::results::written;
use bittersweet::pages::gasket::model::GasketModel;
use bittersweet::pages::lab::model::{Draft, LabModel, Slot};
use bittersweet::pages::learn::model::LearnModel;
use bittersweet::pages::race::model::RaceModel;

pub trait Described: Model {
    fn work_in_words(&self) -> String;

    fn in_words(&self) -> String {
        let typed = Vec::from_iter(self.common().typed.iter().map(|(name, typed)| (name, &typed.text, &typed.over)));
        format!("{} given {:?} typed {typed:?} {}", self.link(), self.common().given_seed(), self.work_in_words())
    }
}

impl Described for BarModel {
    fn work_in_words(&self) -> String {
        let mut history = self.play().history.clone();
        let opponent = self.play().opponent;
        let mut moments = Vec::new();
        while history.can_redo(opponent) {
            history.redo(opponent);
        }
        loop {
            let record = history.record();
            let cuts = Vec::from_iter(record.line.game.cuts().iter().map(ToString::to_string)).join(",");
            let facts = (record.line.first, record.line.challenge, record.given, record.credit, record.is_reviewed);
            moments.push(format!("{} {cuts} {facts:?} {:?}", record.line.game.start(), record.opponents));
            if !history.can_undo(opponent) {
                break;
            }
            history.undo(opponent);
        }
        moments.dedup();
        let guess = self.guess().map(|guess| (guess.about.to_string(), guess.outcome));
        let mut against_rival = self.clone();
        against_rival.apply(GameAction::SetOpponent(self.settings().opponent).into());
        format!("score {:?} guess {guess:?} games {}", against_rival.score(), moments.join("; "))
    }
}

impl Described for GasketModel {
    fn work_in_words(&self) -> String {
        let guess = self.guess().map(|guess| (guess.k, guess.shape));
        format!(
            "guess {guess:?} chosen {:?} game {} zoomed {}",
            self.chosen(),
            self.has_game(),
            self.camera().is_zoomed_in()
        )
    }
}

impl Described for BagModel {
    fn work_in_words(&self) -> String {
        let guess = self.guess().map(|guess| (guess.bag.milk(), guess.rule, guess.chance));
        let meal = (self.by_hand().map(|by_hand| by_hand.draws()), self.meal().milk, self.meal().dark);
        let run = self.run().history().map(|history| (written(history.total()), history.points().len()));
        let ranges = (self.ranges().span, self.ranges().size);
        format!("guess {guess:?} tally {:?} meal {meal:?} run {run:?} ranges {ranges:?}", self.endings())
    }
}

impl Described for RaceModel {
    fn work_in_words(&self) -> String {
        let guess = self.guess().map(|guess| (guess.about.peas, guess.verdict));
        let race = self.live().map(|live| {
            let contest = &live.contest;
            (live.round, contest.moments().len(), contest.now().bowls, contest.ending(), live.is_received)
        });
        format!("guess {guess:?} race {race:?} aim {:?}", self.target())
    }
}

impl Described for LabModel {
    fn work_in_words(&self) -> String {
        let fault = |cause: &Cause| match cause {
            Cause::Lab(LabCause::Undefined(undefined), _) => Some(undefined.fault),
            _ => None,
        };
        let draft = |draft: Draft| (draft.text, draft.refusal.key, fault(&draft.refusal.cause));
        let drafts = [Slot::Shape, Slot::Claim, Slot::Where, Slot::Colour].map(|slot| self.draft(slot).map(draft));
        let game = self.game().map(|game| (game.can_undo(), game.history.record().line.game.cuts().len()));
        let view = (self.picked(), self.wants_suggestion(), self.cloud_view().is_flat);
        format!("guess {:?} drafts {drafts:?} game {game:?} view {view:?}", self.guess())
    }
}

impl Described for LearnModel {
    fn work_in_words(&self) -> String {
        let part = self.screen().map(|(_, part)| part);
        let state = self.activity().map(|activity| (activity.is_done(), activity.reply().map(|reply| reply.tone)));
        format!("part {part:?} state {state:?} hand-out {:?}", (self.hand_out().lesson, self.hand_out().number))
    }
}

impl Described for ClassModel {
    fn work_in_words(&self) -> String {
        let table = self.import().map(|import| (import.roles(), import.bags_each()));
        let rows = Vec::from_iter(self.import_rows().iter().map(|row| row.is_in()));
        let flags = (self.selected(), self.can_undo(), self.shows_exact(), self.refused().len());
        format!("box {:?} table {table:?} rows {rows:?} {flags:?}", self.draft())
    }
}
