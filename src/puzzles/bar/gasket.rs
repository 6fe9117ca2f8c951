//! All P-positions at once, by one sweep that works for every k.

use std::num::NonZeroU32;

/// The heights at which a line of bars already has a cut to a P-position.
#[derive(Clone)]
pub(crate) struct Heights {
    words: Vec<u64>,
    /// The first word with a height still free, so that searches skip the full ones.
    first_open: usize,
}

impl Heights {
    /// For heights from 0 to `greatest`.
    pub fn new(greatest: usize) -> Self {
        Self { words: vec![0; greatest / 64 + 1], first_open: 0 }
    }

    /// `and_above` is for a bar at its tallest, to which every taller bar falls.
    pub fn add(&mut self, y: usize, and_above: bool) {
        self.words[y / 64] |= if and_above { u64::MAX } else { 1 } << (y % 64);
        if and_above {
            self.words[y / 64 + 1..].fill(u64::MAX);
        }
        while self.first_open < self.words.len() && self.words[self.first_open] == u64::MAX {
            self.first_open += 1;
        }
    }

    pub fn least_in_neither(&self, other: &Self) -> Option<usize> {
        let mut index = self.first_open.max(other.first_open);
        while index < self.words.len() {
            let taken = self.words[index] | other.words[index];
            if taken != u64::MAX {
                return Some(index * 64 + taken.trailing_ones() as usize);
            }
            index += 1;
        }
        None
    }
}

/// Every P-position `[x, y, z]` of the family k with x, z ≤ n, ordered by x and then z.
///
/// It takes memory for up to (n + 1)² points.
///
/// ```
/// use std::num::NonZeroU32;
///
/// let points = bittersweet::puzzles::bar::p_positions(NonZeroU32::MIN, 8);
/// assert_eq!(points.len(), 65);
/// assert!(points.contains(&[1, 1, 2]));
/// ```
pub fn p_positions(k: NonZeroU32, n: u16) -> Vec<[u32; 3]> {
    let k = k.get() as usize;
    let n = usize::from(n);
    let empty = Heights::new(2 * n / k);
    let mut same_z = vec![empty.clone(); n + 1];
    let mut points = Vec::new();
    for x in 0..=n {
        let mut same_x = empty.clone();
        for (z, same_z) in same_z.iter_mut().enumerate() {
            let tallest = (x + z) / k;
            if let Some(y) = same_x.least_in_neither(same_z).filter(|&y| y <= tallest) {
                points.push([x as u32, y as u32, z as u32]);
                same_x.add(y, y == tallest);
                same_z.add(y, y == tallest);
            }
        }
    }
    points
}
