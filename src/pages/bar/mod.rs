//! The bar: a game, today's bars and twelve challenges.

pub mod daily;
pub mod model;
pub mod settings;
pub mod solved;
#[cfg(feature = "app")]
pub mod view;

use crate::puzzles::bar::formula::ClosedForm;

/// To the lab's proof of a family's rule.
pub fn proof_link(formula: ClosedForm, k: u32) -> String {
    let rule = match formula {
        ClosedForm::Plain => "x xor y xor z = 0",
        ClosedForm::Shifted => "x+y+z = 0 or x >= 1 and z >= 1 and (x-1) xor y xor (z-1) = 0",
    };
    format!("#/lab?shape=(x+z)/{k}&n=16&claim=P iff {rule}&prove=on").replace(' ', "%20").replace('>', "%3E")
}
