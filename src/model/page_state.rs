//! A page's model, with the earlier ones that hold work which it has lost.

use super::{Arrival, Loss, Model, PageAction, for_storage};
use crate::link::Shared;
use crate::puzzles::Seed;
use serde::{Deserialize, Serialize};

/// Of each kind, so that a run of simulations cannot push out a tally.
pub const MOST_LOSSES: usize = 10;

/// The time from one link that changed a page to the next. Each entry of the tab's history is marked with one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit(pub u32);

impl Visit {
    /// For an entry that the app has made, before its page has opened it.
    pub const UNKNOWN: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Earlier<M> {
    pub loss: Loss,
    /// The visit that ended with it, if a link ended it.
    pub visit: Option<Visit>,
    pub model: M,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PageState<M> {
    pub model: M,
    /// The next to be brought back is the last.
    pub(super) losses: Vec<Earlier<M>>,
    visit: Visit,
    last_visit: Visit,
    /// How many links from outside had hidden the tab's answers, when this page last heard.
    #[serde(default)]
    hidings: u32,
}

/// A guess that an action drops has had its answer, so only a link or bringing back can lose one.
fn missing_with_guess<M: Model>(model: &M, later: &M) -> Option<Loss> {
    let guess = &model.common().guess;
    let is_hidden = !model.shared().answers && !later.shared().answers;
    let loses_guess = is_hidden && guess.is_some() && *guess != later.common().guess;
    model.missing_from(later).first().copied().or(loses_guess.then_some(Loss::Guess))
}

impl<M: Model> PageState<M> {
    pub fn new(entropy: Seed) -> Self {
        // By chance, so that no entry matches it that was marked for a record which has gone.
        let visit = Visit(entropy.0 as u32 >> 1 | 1);
        Self { model: M::new(entropy), losses: Vec::new(), visit, last_visit: visit, hidings: 0 }
    }

    pub fn visit(&self) -> Visit {
        self.visit
    }

    /// What can be brought back, in the order that it would come.
    pub fn losses(&self) -> Vec<Loss> {
        self.losses.iter().rev().map(|earlier| earlier.loss).collect()
    }

    pub fn apply(&mut self, action: M::Action) {
        let edits = M::edits(&action);
        // These come on every frame, and are spared the copy.
        if edits == Loss::ALL {
            return self.model.apply(action);
        }
        let before = self.model.clone();
        self.model.apply(action);
        let loss = before.missing_from(&self.model).into_iter().find(|loss| !edits.contains(loss));
        self.keep(self.losses.len(), loss, None, before);
    }

    /// `mark` is that of the history entry, and a link that is followed afresh has none.
    pub fn open(&mut self, mut settings: M::Settings, mut shared: Shared, mark: Option<Visit>) {
        let ended = self.losses.iter().rposition(|earlier| mark.is_some() && earlier.visit == mark);
        let is_known = ended.is_some() || mark == Some(self.visit);
        // The entry's link may be older than the work that its visit went on to.
        if is_known {
            let latest = ended.map_or(&self.model, |index| &self.losses[index].model);
            settings = latest.settings_on_return(settings);
            shared.seed = latest.common().shared.seed;
        }
        if let Some((index, mark)) = ended.zip(mark) {
            let left = std::mem::replace(&mut self.visit, mark);
            self.exchange(index, Some(left));
        }
        let before = self.model.clone();
        let arrival = if mark.is_some() { Arrival::Return } else { Arrival::Fresh };
        self.model.apply(PageAction::Open(settings, shared, arrival).into());
        let settings = self.model.settings();
        let has_changed = before.settings_on_return(settings.clone()) != settings
            || before.common().shared.seed != self.model.common().shared.seed;
        let left = (has_changed && !is_known).then(|| self.begin_visit(mark));
        self.keep(self.losses.len(), missing_with_guess(&before, &self.model), left, before);
    }

    /// A link from outside that hides the answers hides every page's, so a guess that was made before it is put aside.
    pub fn hear_of_hidings(&mut self, count: u32) {
        if std::mem::replace(&mut self.hidings, count) != count {
            let before = self.model.clone();
            self.model.common_mut().guess = None;
            self.keep(self.losses.len(), missing_with_guess(&before, &self.model), None, before);
        }
    }

    pub fn bring_back(&mut self) {
        if let Some(last) = self.losses.len().checked_sub(1) {
            self.exchange(last, None);
        }
    }

    /// Returns the one that it ends.
    fn begin_visit(&mut self, mark: Option<Visit>) -> Visit {
        self.last_visit.0 += 1;
        let visit = mark.filter(|&mark| mark != Visit::UNKNOWN).unwrap_or(self.last_visit);
        std::mem::replace(&mut self.visit, visit)
    }

    /// Newer work that cannot stand beside the earlier waits behind the other losses, so that one button reaches all.
    fn exchange(&mut self, index: usize, left: Option<Visit>) {
        let earlier = self.losses.remove(index).model;
        let newer = std::mem::replace(&mut self.model, earlier);
        self.model.common_mut().keep_newer(newer.common());
        self.model.keep_newer(&newer);
        self.keep(0, missing_with_guess(&newer, &self.model), left, newer);
    }

    fn keep(&mut self, index: usize, loss: Option<Loss>, visit: Option<Visit>, model: M) {
        if let Some(loss) = loss {
            self.losses.insert(index, Earlier { loss, visit, model: for_storage(model) });
        }
        // Work may come back by another road, such as Undo.
        self.losses
            .retain(|earlier| earlier.loss == Loss::Guess || !earlier.model.missing_from(&self.model).is_empty());
        let alike = Vec::from_iter((0..self.losses.len()).filter(|&index| Some(self.losses[index].loss) == loss));
        if alike.len() > MOST_LOSSES {
            self.losses.remove(alike[usize::from(index == 0)]);
        }
    }
}
