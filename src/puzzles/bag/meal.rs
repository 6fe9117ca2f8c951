//! Eating a bag one draw at a time: the plain statement of the rules.

use super::{Bag, Rule};
use crate::puzzles::{Dice, Purpose, Seed};

/// Trial i belongs to stream ⌊i / 1024⌋, however the work is shared out.
pub const STREAM_TRIALS: u64 = 1024;

/// A draw uses the top 24 bits of a word, which an `f32` holds exactly.
pub(super) const DRAW_SCALE: f32 = 16_777_216.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Milk,
    Dark,
}

impl Kind {
    /// `milk` or `dark`, as a key and not as prose.
    pub fn name(self) -> &'static str {
        match self {
            Self::Milk => "milk",
            Self::Dark => "dark",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    pub kind: Kind,
    pub eaten: bool,
}

/// A bag part-way through being eaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meal {
    pub rule: Rule,
    pub milk: u32,
    pub dark: u32,
    pub to_match: Option<Kind>,
    pub last_draw: Option<Draw>,
}

impl Meal {
    pub fn new(bag: Bag, rule: Rule) -> Self {
        Self { rule, milk: bag.milk(), dark: bag.dark(), to_match: None, last_draw: None }
    }

    /// The kind on which the meal ended, once the bag is empty.
    pub fn last_eaten(self) -> Option<Kind> {
        self.last_draw.filter(|_| self.milk + self.dark == 0).map(|draw| draw.kind)
    }

    fn draw(&mut self, dice: &mut Dice) {
        let milk = self.milk as f32;
        let total = (self.milk + self.dark) as f32;
        let is_milk = (dice.word() >> 8) as f32 * total < milk * DRAW_SCALE;
        self.take_out(if is_milk { Kind::Milk } else { Kind::Dark });
    }

    /// Draws a chocolate of a kind that the bag still holds.
    pub fn take_out(&mut self, kind: Kind) {
        let count = if kind == Kind::Milk { &mut self.milk } else { &mut self.dark };
        let eaten = self.to_match.is_none_or(|wanted| wanted == kind);
        *count -= u32::from(eaten);
        self.to_match = (eaten || self.rule == Rule::Match).then_some(kind);
        self.last_draw = Some(Draw { kind, eaten });
    }
}

/// Every moment of the `round`th bag eaten by hand, from full to empty.
pub fn moments(bag: Bag, rule: Rule, seed: Seed, round: u32) -> Vec<Meal> {
    let mut dice = seed.dice(Purpose::BagByHand, round.into());
    let mut meal = Meal::new(bag, rule);
    let mut moments = vec![meal];
    while meal.last_eaten().is_none() {
        meal.draw(&mut dice);
        moments.push(meal);
    }
    moments
}

/// Whether each trial of one stream ends on milk. A trial stops when one kind is gone.
pub fn endings(bag: Bag, rule: Rule, seed: Seed, stream: u64) -> impl Iterator<Item = bool> {
    let mut dice = seed.dice(Purpose::Simulation, stream);
    (0..STREAM_TRIALS).map(move |_| {
        let mut meal = Meal::new(bag, rule);
        while meal.milk > 0 && meal.dark > 0 {
            meal.draw(&mut dice);
        }
        meal.dark == 0
    })
}
