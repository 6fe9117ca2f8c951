//! Why doubling makes three copies: the later parts of the gasket's step "double".

use super::{Step, split_reply, split_scene};
use crate::pages::learn::new_block::{NEW_SIZE, NewBlockScene, Placing, SMALL_BAR};
use crate::pages::learn::scene::Scene;
use crate::pages::learn::tasks::{NewBlock, Pairing, Quiz, QuizAnswer, Tapping};
use crate::{prose, t};

pub const PARTS: &[Step] = &[
    Step {
        name: "double",
        title: || t!("learn-gasket-why-title"),
        prompt: || prose!("learn-gasket-blocks"),
        task: &Tapping {
            count: 3,
            scene: |tapped| split_scene(SMALL_BAR, tapped),
            reply: |row| split_reply(SMALL_BAR, row),
            moral: || prose!("learn-gasket-blocks-done"),
        },
    },
    Step {
        name: "double",
        title: || t!("learn-bar-pair-title"),
        prompt: || prose!("learn-gasket-pair"),
        task: &Pairing(SMALL_BAR),
    },
    Step {
        name: "double",
        title: || t!("learn-new-block-title"),
        prompt: || prose!("learn-new-block", size = NEW_SIZE),
        task: &NewBlock,
    },
    Step {
        name: "double",
        title: || t!("learn-gasket-four-title"),
        prompt: || prose!("learn-gasket-four"),
        task: &Quiz {
            scene: |_| Scene::NewBlock(NewBlockScene { placing: None, found: Placing::PAIRS.into() }),
            answers: || {
                vec![
                    QuizAnswer::wrong(2, prose!("learn-gasket-four-two")),
                    QuizAnswer::wrong(3, prose!("learn-gasket-four-three")),
                    QuizAnswer::right(Placing::PAIRS.len() + 1, prose!("learn-gasket-four-done")),
                ]
            },
        },
    },
];
