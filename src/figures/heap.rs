//! Where each sweet lies in the drawn sack.

use crate::plot::{Point, Rect};
use crate::puzzles::bag::Bag;
use crate::puzzles::bag::meal::{Kind, Meal};

/// The inside of the sack.
pub const ROOM: Rect = Rect { left: 27.0, top: 36.0, width: 136.0, height: 134.0 };

/// A fuller bag shows counts.
const MOST_SWEETS: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SweetPlace {
    pub kind: Kind,
    pub middle: Point,
    pub size: f64,
}

/// Every sweet keeps its column, and drops when one below it is eaten. The kinds are spread evenly.
/// `None` if there are too many.
pub fn heap(full: Bag, meal: Meal) -> Option<Vec<SweetPlace>> {
    let total = Some(full.total()).filter(|&total| total <= MOST_SWEETS)?;
    let columns = (4..).find(|columns| columns * columns >= total)?;
    let size = ROOM.height / f64::from(columns);
    let mut heights = vec![0; columns as usize];
    let place = |slot: u32| {
        let milk_before = slot * full.milk() / total;
        let is_milk = (slot + 1) * full.milk() / total > milk_before;
        let is_left = if is_milk { milk_before < meal.milk } else { slot - milk_before < meal.dark };
        let height = &mut heights[(slot % columns) as usize];
        let row = std::mem::replace(height, *height + u32::from(is_left));
        let [across, up] = [slot % columns, row].map(|index| size * (f64::from(index) + 0.5));
        let kind = if is_milk { Kind::Milk } else { Kind::Dark };
        is_left.then_some(SweetPlace { kind, middle: (ROOM.left + across, ROOM.bottom() - up), size })
    };
    Some((0..total).filter_map(place).collect())
}
