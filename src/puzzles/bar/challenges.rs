//! The ladder of "find the winning cut" problems. Links and saved progress use their numbers, so only append.

use super::Position;

/// Each one's k and counts. Their words are in `locales/`, by number.
const CHALLENGES: [(u32, [u32; 3]); 12] = [
    (1, [0, 0, 3]),
    (1, [2, 0, 5]),
    (1, [4, 4, 4]),
    (1, [0, 2, 3]),
    (1, [1, 1, 4]),
    (1, [3, 4, 1]),
    (1, [2, 2, 6]),
    (1, [4, 5, 3]),
    (1, [13, 5, 7]),
    (3, [7, 3, 5]),
    (3, [1, 1, 2]),
    (3, [4, 4, 9]),
];

pub const LAST_CHALLENGE: u32 = CHALLENGES.len() as u32;

/// The challenges from this one on have k = 3, which no lesson teaches.
pub const FIRST_BONUS: u32 = 10;

/// The bar of a challenge, by its number, counted from 1.
pub fn challenge(number: u32) -> Option<Position> {
    CHALLENGES.get(number.checked_sub(1)? as usize).map(|&(k, counts)| Position::fitted(k, counts))
}
