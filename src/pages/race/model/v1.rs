//! What version 1 of the page's record has, besides its link.

use super::RaceModel;
use crate::model::FromV1;
use crate::pages::race::live::LiveRace;
use crate::puzzles::race::Target;

impl FromV1 for RaceModel {
    type Work = (Option<LiveRace>, Target);

    fn take_work(&mut self, (live, target): Self::Work) -> Option<()> {
        self.set_live(live);
        self.target = target;
        Some(())
    }
}
