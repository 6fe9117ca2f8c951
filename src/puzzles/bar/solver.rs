//! Grundy values and remoteness of every playable bar, from one table for each k.

use super::{Cut, Position};
use std::sync::OnceLock;

/// Who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The previous player: the player to move loses.
    P,
    /// The next player: the player to move wins.
    N,
}

const SIDE: usize = Position::MAX_SIDE as usize + 1;

/// Both numbers are at most x + y + z ≤ 160.
#[derive(Clone, Copy, Default)]
struct Entry {
    grundy: u8,
    remoteness: u8,
}

/// All that a position needs to know of the options along one direction.
#[derive(Clone, Copy)]
struct Options {
    grundy_values: [u64; 3],
    quickest_win: u8,
    slowest_end: u8,
}

impl Options {
    const NONE: Self = Self { grundy_values: [0; 3], quickest_win: u8::MAX, slowest_end: 0 };

    fn add(&mut self, option: Entry) {
        self.grundy_values[usize::from(option.grundy / 64)] |= 1 << (option.grundy % 64);
        self.slowest_end = self.slowest_end.max(option.remoteness + 1);
        if option.grundy == 0 {
            self.quickest_win = self.quickest_win.min(option.remoteness + 1);
        }
    }
}

fn evaluate(x: &Options, y: &Options, z: &Options) -> Entry {
    let mut grundy = 0;
    for word in 0..3 {
        let taken = (x.grundy_values[word] | y.grundy_values[word] | z.grundy_values[word]).trailing_ones();
        grundy += taken as u8;
        if taken < 64 {
            break;
        }
    }
    let remoteness = match grundy {
        0 => x.slowest_end.max(y.slowest_end).max(z.slowest_end),
        _ => x.quickest_win.min(y.quickest_win).min(z.quickest_win),
    };
    Entry { grundy, remoteness }
}

struct Table {
    /// Where the entries of each (x, z) begin.
    starts: Vec<usize>,
    entries: Vec<Entry>,
}

impl Table {
    /// Takes constant time a position, because the options along each line accumulate.
    fn build(k: usize) -> Self {
        let heights = 2 * (SIDE - 1) / k + 1;
        let mut table = Self { starts: Vec::new(), entries: Vec::new() };
        let mut x_cuts = vec![Options::NONE; SIDE * heights];
        for x in 0..SIDE {
            let mut z_cuts = vec![Options::NONE; heights];
            for z in 0..SIDE {
                table.starts.push(table.entries.len());
                let (mut y_cuts, mut entry) = (Options::NONE, Entry::default());
                let tallest = (x + z) / k;
                for y in 0..heights {
                    let x_cuts = &mut x_cuts[z * heights + y];
                    // A taller bar that is cut down to this x and z lands on the tallest legal entry.
                    if y <= tallest {
                        entry = evaluate(x_cuts, &y_cuts, &z_cuts[y]);
                        table.entries.push(entry);
                        y_cuts.add(entry);
                    }
                    x_cuts.add(entry);
                    z_cuts[y].add(entry);
                }
            }
        }
        table
    }
}

impl Position {
    fn entry(self) -> Entry {
        static TABLES: [OnceLock<Table>; Position::MAX_K as usize] = [const { OnceLock::new() }; _];
        let k = self.k() as usize;
        let table = TABLES[k - 1].get_or_init(|| Table::build(k));
        let [x, y, z] = self.counts().map(|count| count as usize);
        table.entries[table.starts[x * SIDE + z] + y]
    }

    /// Who wins with best play.
    pub fn outcome(self) -> Outcome {
        if self.grundy() == 0 { Outcome::P } else { Outcome::N }
    }

    /// The least number that is not the Grundy value of a position one cut away.
    pub fn grundy(self) -> u32 {
        self.entry().grundy.into()
    }

    /// The cuts left when the winner hurries and the loser delays.
    pub fn remoteness(self) -> u32 {
        self.entry().remoteness.into()
    }

    /// The cuts that leave a P-position, in the order of [`Position::cuts`].
    pub fn winning_cuts(self) -> Vec<Cut> {
        let wins = |(cut, next): (Cut, Self)| (next.outcome() == Outcome::P).then_some(cut);
        self.options().into_iter().filter_map(wins).collect()
    }
}
