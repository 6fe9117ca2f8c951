//! Today's bars: three for each date, played against the perfect player, beside the reader's own game.

mod attempt;
mod bars;
mod diary;
mod model;

pub use attempt::{Attempt, AttemptState, Square, TRIES};
pub use bars::{DayBar, ROUNDS, bars_of, example_bar};
pub use diary::{Diary, FIRST_TRY_KEY, STORAGE_KEY};
pub use model::{Daily, DailyAction, OPPONENT, Standing};
