//! Why not a fifth: a plain bag and a matching bag, side by side. The later part of the bag's step "hundreds".

use super::Step;
use super::bag::beginning;
use super::classic_bag::BAG;
use crate::pages::learn::scene::{BagSide, Scene};
use crate::pages::learn::tasks::{Beat, DataSource, Stages};
use crate::puzzles::bag::Rule;
use crate::puzzles::bag::meal::{Draw, Kind, Meal, moments};
use crate::puzzles::{Purpose, Seed};
use crate::text::percent;
use crate::{prose, t};

const MANY: u32 = 500;

/// The plain bags, and the matching ones: each one's moments.
type Meals = [Vec<Vec<Meal>>; 2];

pub const PARTS: &[Step] = &[Step {
    name: "hundreds",
    title: || t!("learn-bag-plain-title", share = percent(milk_share(), 0)),
    prompt: || prose!("learn-bag-plain", share = percent(milk_share(), 0), milk = BAG.milk(), total = BAG.total()),
    task: &Stages {
        source: DataSource::Example { prepare: |seed, _| meals(seed), is_typical },
        scene,
        beats: &[
            Beat {
                button: || t!("learn-bag-plain-one"),
                seconds: 8.0,
                reply: |[_, matching]| prose!("learn-bag-plain-seen", count = spared(&matching[0])),
            },
            Beat {
                button: || t!("learn-bag-plain-many", count = MANY),
                seconds: 3.0,
                reply: |meals| {
                    let [plain, matching] =
                        meals.each_ref().map(|meals| percent(f64::from(on_milk(meals)) / f64::from(MANY), 0));
                    prose!("learn-bag-plain-done", plain = plain, matching = matching)
                },
            },
        ],
    },
}];

fn milk_share() -> f64 {
    f64::from(BAG.milk()) / f64::from(BAG.total())
}

/// Whatever is drawn is eaten.
fn plain_meal(seed: Seed, round: u32) -> Vec<Meal> {
    let mut dice = seed.dice(Purpose::Lesson, round.into());
    let next = |last: &Meal| {
        let total = Some(last.milk + last.dark).filter(|&total| total > 0)?;
        let mut meal = Meal { to_match: None, ..*last };
        meal.take_out(if dice.below(total as usize) < last.milk as usize { Kind::Milk } else { Kind::Dark });
        Some(meal)
    };
    std::iter::successors(Some(Meal::new(BAG, Rule::Match)), next).collect()
}

fn meals(seed: Seed) -> Meals {
    [plain_meal, |seed, round| moments(BAG, Rule::Match, seed, round)]
        .map(|meal| (0..MANY).map(|round| meal(seed, round)).collect())
}

fn on_milk(meals: &[Vec<Meal>]) -> u32 {
    meals.iter().filter(|meal| meal.last().and_then(|end| end.last_eaten()) == Some(Kind::Milk)).count() as u32
}

/// How often a milk one was drawn and put back.
fn spared(meal: &[Meal]) -> usize {
    meal.iter().filter(|now| now.last_draw == Some(Draw { kind: Kind::Milk, eaten: false })).count()
}

/// Only the first two bags, which are watched, are picked to show the point. The rest fall as they fall.
fn is_typical([plain, matching]: &Meals) -> bool {
    on_milk(&plain[..1]) == 0 && on_milk(&matching[..1]) == 1 && (2..=3).contains(&spared(&matching[0]))
}

fn scene(meals: &Meals, time: f64) -> Scene {
    let bags = if time <= 1.0 { time as usize } else { 1 + ((time - 1.0) * f64::from(MANY - 1)) as usize };
    Scene::SideBySide(meals.each_ref().map(|meals| BagSide {
        moments: beginning(&meals[0], time.min(1.0)),
        bags: bags as u32,
        on_milk: on_milk(&meals[..bags]),
    }))
}
