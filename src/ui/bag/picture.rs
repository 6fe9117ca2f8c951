//! The drawn bag and the strip of draws. Milk is round and pale, dark is square, so shape tells them apart too.

use bittersweet::puzzles::bag::Bag;
use bittersweet::puzzles::bag::meal::{Draw, Kind, Meal};
use bittersweet::text::grouped;

/// A fuller bag shows counts.
const MOST_SWEETS: u32 = 48;
const STRIP_LENGTH: usize = 44;

fn sweet(kind: Kind, x: f64, y: f64, size: f64) -> String {
    let shape = match kind {
        Kind::Milk => r#"<circle r="10"/><path d="M-5 1q2.5-6 5 0t5 0"/>"#,
        Kind::Dark => r#"<rect x="-9" y="-9" width="18" height="18" rx="3"/><path d="M-4 4v-8h8"/>"#,
    };
    format!(
        r#"<g class="sweet {}" transform="translate({x:.1} {y:.1}) scale({:.2})">{shape}</g>"#,
        kind.name(),
        size / 22.0
    )
}

/// Every sweet keeps its place until it is eaten, and the kinds are spread evenly through the heap.
fn heap(full: Bag, meal: Meal) -> String {
    let total = full.total();
    let columns = (total * 4 / 3).isqrt().max(4);
    let size = 136.0 / f64::from(columns);
    let mut markup = String::new();
    for slot in 0..total {
        let milk_before = slot * full.milk() / total;
        let is_milk = (slot + 1) * full.milk() / total > milk_before;
        let is_left = if is_milk { milk_before < meal.milk } else { slot - milk_before < meal.dark };
        if is_left {
            let (x, y) =
                (27.0 + size * (f64::from(slot % columns) + 0.5), 168.0 - size * (f64::from(slot / columns) + 0.5));
            markup += &sweet(if is_milk { Kind::Milk } else { Kind::Dark }, x, y, size);
        }
    }
    markup
}

pub fn scene(full: Bag, meal: Meal, step: usize) -> String {
    let contents = if full.total() <= MOST_SWEETS {
        heap(full, meal)
    } else {
        let line = |(kind, count, y): (Kind, u32, f64)| {
            sweet(kind, 52.0, y, 32.0)
                + &format!(r#"<text class="count" x="74" y="{}">× {}</text>"#, y + 6.0, grouped(count))
        };
        [(Kind::Milk, meal.milk, 88.0), (Kind::Dark, meal.dark, 136.0)].map(line).concat()
    };
    let place = |x: f64, title: &str, under: &str, inside: String| {
        format!(
            r#"<text x="{x}" y="52">{title}</text><circle class="plate" cx="{x}" cy="98" r="34"/>{inside}<text x="{x}" y="154">{under}</text>"#
        )
    };
    let drawn = match meal.last_draw {
        Some(Draw { kind, eaten }) => {
            let inside = format!(r#"<g class="pop" data-step="{step}">{}</g>"#, sweet(kind, 238.0, 98.0, 50.0));
            place(238.0, "Drawn", if eaten { "eaten" } else { "put back" }, inside)
        }
        None => place(238.0, "Drawn", "", String::new()),
    };
    let to_match = meal.to_match.filter(|_| meal.last_eaten().is_none());
    let inside = to_match.map(|kind| sweet(kind, 328.0, 98.0, 36.0)).unwrap_or_default();
    let wanted = place(328.0, "To match", to_match.map_or("nothing", Kind::name), inside);
    format!(
        r#"<svg viewBox="0 0 376 184" role="img" aria-label="A bag with {} milk and {} dark left, and {} to match"><path class="sack" d="M22 14l12 8 12-8 12 8 12-8 12 8 13-8 13 8 12-8 12 8 12-8 12 8 12-8 8 152q0 12-12 12H26q-12 0-12-12z"/>{contents}{drawn}{wanted}</svg>"#,
        meal.milk,
        meal.dark,
        to_match.map_or("nothing", Kind::name)
    )
}

/// The latest draws, with those that were put back struck through.
pub fn strip(moments: &[Meal]) -> String {
    let latest = &moments[moments.len().saturating_sub(STRIP_LENGTH)..];
    let token = |Draw { kind, eaten }: Draw| {
        let (class, fate) = if eaten { ("", "eaten") } else { (" back", "put back") };
        format!(r#"<span class="token {0}{class}" role="img" aria-label="{0}, {fate}"></span>"#, kind.name())
    };
    let earlier = if moments.len() > STRIP_LENGTH + 1 { "…" } else { "" };
    earlier.to_owned() + &latest.iter().filter_map(|meal| meal.last_draw).map(token).collect::<String>()
}
