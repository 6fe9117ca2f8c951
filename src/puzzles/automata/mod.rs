//! Sets of tuples of integers, as finite automata. Nothing here knows of any game.
//!
//! Each number has a *track*. A word holds the numbers in two's complement, most significant bit first, and its letters
//! have one bit for each track. The first letter is the signs, and repeating it changes nothing. The empty word is all zeros.

#![allow(missing_docs)]

mod arithmetic;
mod budget;
mod dfa;
mod exists;
mod logic;

pub use budget::{Budget, Limited, TooLarge};
pub use dfa::{Dfa, Track};
