//! What the gasket's link holds.

use crate::link::game::{K, MOVES, START, read_moves, read_start, write_moves};
use crate::link::{Count, Field, Link, Query, QueryParams, Route, Words};
use crate::puzzles::bar::game::{Game, default_start};

pub const MAX_N: u32 = 1_024;

pub const N: Field<u32> = Field::new("n", &Count(1, MAX_N));
pub const VIEW: Field<View> = Field::new("view", &Words(&[("cloud", View::Cloud), ("gasket", View::Gasket)]));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Cloud,
    Gasket,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub n: u32,
    pub k: u32,
    pub view: View,
    /// A game of the same k, drawn through the cloud.
    pub path: Option<Game>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { n: 32, k: 1, view: View::Cloud, path: None }
    }
}

impl Settings {
    /// A game in a cloud that is just large enough for it.
    pub fn around(game: Game) -> Self {
        let [x, _, z] = game.start().counts();
        Self { n: x.max(z).next_power_of_two().max(4), k: game.start().k(), view: View::Cloud, path: Some(game) }
    }
}

impl QueryParams for Settings {
    const ROUTE: Route = Route { name: "gasket", own_keys: &["n", "k", "view", "start", "moves"] };

    fn read(query: &mut Query) -> Self {
        let usual = Self::default();
        let n = query.get(N).unwrap_or(usual.n);
        let k = query.get(K).unwrap_or(usual.k);
        let view = query.get(VIEW).unwrap_or(usual.view);
        let start = read_start(query, k);
        let is_bar_refused = query.has_refused(START);
        let game = read_moves(query, start.unwrap_or(default_start(k)), is_bar_refused);
        Self { n, k, view, path: (start.is_some() || (query.has(MOVES) && !is_bar_refused)).then_some(game) }
    }

    fn write(&self, link: &mut Link) {
        let usual = Self::default();
        link.put_unless(N, &self.n, &usual.n);
        link.put_unless(K, &self.k, &usual.k);
        link.put_unless(VIEW, &self.view, &usual.view);
        if let Some(game) = &self.path {
            link.put(START, &game.start().counts());
            write_moves(link, game);
        }
    }

    fn blank(self) -> Self {
        Self { path: None, ..self }
    }
}
