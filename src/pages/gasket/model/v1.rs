//! What version 1 of the page's record has, besides its link.

use super::GasketModel;
use crate::model::FromV1;
use crate::plot::Camera;
use crate::puzzles::bar::game::Game;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct WorkV1 {
    camera: Camera,
    chosen: Option<[u16; 3]>,
    followed: Option<Game>,
}

impl FromV1 for GasketModel {
    type Work = WorkV1;

    fn take_work(&mut self, work: WorkV1) -> Option<()> {
        self.camera = work.camera;
        self.chosen = work.chosen;
        self.followed = work.followed;
        self.is_link_new = false;
        self.keeps_labels = self.has_flat_game_of_link();
        Some(())
    }
}
