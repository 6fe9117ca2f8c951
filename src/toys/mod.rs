//! What more than one page shows of a puzzle: figures, the data behind drawings, and a game at the board.

pub mod bout;
pub mod cloud_plot;
pub mod cubes;
pub mod flat;
pub mod heap;
pub mod history;
pub mod play;
pub mod qr;
pub mod regions;
pub mod sitting;
