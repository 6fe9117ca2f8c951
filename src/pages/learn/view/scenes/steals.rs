//! The peas that the computer takes while the reader makes ten steals: those that are stolen, and those that it keeps.

use crate::components::{Character, Face, Mood, NumberField, Stops};
use crate::link::{Count, Field};
use crate::pages::learn::tasks::{Input, Speeding};
use crate::puzzles::bar::computer::Level;
use crate::t;
use leptos::prelude::*;

const SPEED: Field<u32> = Field::new("speed", &Count(Speeding::SPEEDS[0], Speeding::SPEEDS[1]));
const ROW: u32 = Speeding::GRABS;
const SPACING: f64 = 26.0;

/// So many peas in rows of ten, as one path.
fn peas(count: u32, top: f64) -> String {
    let pea = |index: u32| {
        let x = 66.0 + SPACING * f64::from(index % ROW);
        let y = top + SPACING * f64::from(index / ROW);
        format!("M{x} {y}a10 10 0 0 0 20 0a10 10 0 0 0-20 0")
    };
    (0..count).map(pea).collect()
}

#[component]
pub fn Steals(speed: Memo<u32>, on_input: Callback<Input>) -> impl IntoView {
    let kept = move || speed.get() - ROW;
    let face = move |character, y: f64, is_behind: bool| {
        let mood = if is_behind { Mood::Shocked } else { Mood::Happy };
        view! {
            <g transform=format!("translate(26 {y}) scale(0.5)")>
                <Face character mood />
            </g>
        }
    };
    let lead = Memo::new(move |_| ROW.cmp(&kept()));
    let arrows: String =
        (0..ROW).map(|index| format!("M{} 82V56m-4 5l4-5 4 5", 76.0 + SPACING * f64::from(index))).collect();
    let stolen = t!("learn-race-you-steal", count = ROW);
    let takes = move || t!("learn-race-it-keeps", speed = speed.get(), count = kept());
    let [least, most] = Speeding::SPEEDS;
    view! {
        <svg
            class="drawing steals"
            viewBox="0 0 330 194"
            role="img"
            aria-label=move || format!("{}. {}", t!("learn-race-you-steal", count = ROW), takes())
        >
            <text x="193" y="14">
                {stolen}
            </text>
            <rect class="yours" x="60" y="21" width="266" height="30" rx="15" />
            <rect class="its" x="60" y="80" width="266" height="86" rx="15" />
            <path class="peas" d=peas(ROW, 36.0) />
            <path class="stolen" d=peas(ROW, 97.0) />
            <path class="arrow" d=arrows />
            <path class="peas" d=move || peas(kept(), 97.0 + SPACING) />
            <text x="193" y="186" prop:textContent=takes></text>
            {move || face(Character::You, 36.0, lead.get().is_lt())}
            {move || face(Character::Computer(Level::Fair), 123.0, lead.get().is_gt())}
        </svg>
        <NumberField
            field=SPEED
            label=t!("learn-race-speed-label")
            stops=Stops::counts(least, most)
            value=speed
            on_change=move |speed| on_input.run(Input::Tap(speed as usize))
        />
    }
}
