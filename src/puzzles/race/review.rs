//! What luck did to a race, and what the players' choices cost them.

use super::contest::Moment;
use super::{BestPlay, Player, Target, Worths};

/// A grab that had a better aim.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip {
    /// How many grabs came before it.
    pub index: usize,
    pub player: Player,
    /// Before it.
    pub bowls: [u32; 2],
    pub target: Target,
    pub worths: Worths,
}

impl Slip {
    pub fn best(&self) -> f64 {
        self.worths.take.max(self.worths.steal)
    }

    pub fn cost(&self) -> f64 {
        self.best() - self.worths.of(self.target)
    }
}

/// In A's expected score: `start + luck − cost(A) + cost(B) = end`.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub start: f64,
    /// What each turn of luck was worth to A, had its grab been aimed well.
    pub luck: f64,
    pub slips: Vec<Slip>,
    pub end: f64,
}

impl Review {
    /// `moments` must be of the race that `play` solves.
    pub fn of(play: &BestPlay, moments: &[Moment]) -> Self {
        let mut review = Self { start: play.score(), luck: 0.0, slips: Vec::new(), end: play.score() };
        for (index, pair) in moments.windows(2).enumerate() {
            let bowls = pair[0].bowls;
            let grab = pair[1].grab.expect("only the first moment has no grab");
            let player = Player::BOTH[grab.player];
            let target = grab.target();
            let worths = play.worths(player, bowls).expect("the centre had a pea");
            let slip = Slip { index, player, bowls, target, worths };
            review.luck += player.share_of(slip.best()) - review.end;
            review.end = player.share_of(worths.of(target));
            if worths.better().is_some_and(|better| better != target) {
                review.slips.push(slip);
            }
        }
        review
    }

    pub fn cost(&self, player: Player) -> f64 {
        self.slips.iter().filter(|slip| slip.player == player).fold(0.0, |sum, slip| sum + slip.cost())
    }

    pub fn worst(&self) -> Option<&Slip> {
        self.slips.iter().max_by(|a, b| a.cost().total_cmp(&b.cost()))
    }
}
