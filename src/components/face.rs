//! The players' faces, which the bar, the race and the lessons share.

use crate::game::setup::{Opponent, Side};
use crate::puzzles::bar::computer::Level;
use leptos::prelude::*;

const CROWN: &str = "M-30-40l-5-30l20 14l15-22l15 22l20-14l-5 30z";

#[derive(Clone, Copy, PartialEq)]
pub enum Character {
    You,
    Friend,
    Computer(Level),
}

impl Character {
    pub fn of(opponent: Opponent, side: Side) -> Self {
        match (side, opponent) {
            (Side::You, _) => Self::You,
            (Side::Other, Opponent::Person) => Self::Friend,
            (Side::Other, Opponent::Computer(level)) => Self::Computer(level),
        }
    }

    /// Its class, the radius of its corners, and what stands on its head.
    fn build(self) -> (&'static str, u32, &'static str) {
        match self {
            Self::You => ("you", 46, "M0-44q-2-14-16-17M0-44q4-12 15-13"),
            Self::Friend => ("friend", 46, "M-14-42l-5-13M0-44v-15M14-42l5-13"),
            Self::Computer(Level::Easy) => ("easy", 30, "M0-44q0-20 16-16q8 3 6 9"),
            Self::Computer(Level::Fair) => ("fair", 18, "M0-44v-14m-4-4a4 4 0 1 0 8 0a4 4 0 1 0-8 0"),
            Self::Computer(Level::Perfect) => ("perfect", 9, "M-50-10v20M50-10v20"),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mood {
    #[default]
    Calm,
    Thinking,
    Happy,
    Shocked,
    Wincing,
}

impl Mood {
    /// Its class, its lines, and its open mouth.
    fn features(self) -> [&'static str; 3] {
        match self {
            Self::Calm => ["calm", "M-18-14v9M18-14v9M-14 16q14 12 28 0", ""],
            Self::Thinking => ["thinking", "M-25-9v9M9-9v9M2-22l16-4M-16 21h18", ""],
            Self::Happy => ["happy", "M-27-6q9-15 18 0M9-6q9-15 18 0", "M-20 9h40q-2 23-20 23t-20-23z"],
            Self::Shocked => ["shocked", "M-18-12v8M18-12v8M-28-23l16-6M28-23l-16-6", "M0 9a11 13 0 1 0 .1 0z"],
            Self::Wincing => ["wincing", "M-29-19l16 9-16 9M29-19l-16 9 16 9M-24 22q6-9 12 0t12 0t12 0t12 0", ""],
        }
    }
}

/// About 100 units wide, around the origin. It is lit from above, as the chocolate is.
#[component]
pub fn Face(
    #[prop(into)] character: Signal<Character>,
    #[prop(into, optional)] mood: Signal<Mood>,
    /// The perfect player has a crown anyway, until it has lost.
    #[prop(into, optional)]
    is_crowned: Signal<bool>,
) -> impl IntoView {
    let look = Memo::new(move |_| (character.get().build(), mood.get().features()));
    let has_crown = move || {
        is_crowned.get() || (character.get() == Character::Computer(Level::Perfect) && mood.get() != Mood::Wincing)
    };
    let radius = move || look.get().0.1;
    let feature = move |index: usize| look.get().1[index];
    view! {
        <g class=move || format!("face {} {}", look.get().0.0, feature(0))>
            <path class="tuft" d=move || look.get().0.2 />
            <rect class="shade" x="-48" y="-38" width="96" height="90" rx=radius />
            <rect x="-48" y="-45" width="96" height="90" rx=radius />
            <path class="lines" d=move || feature(1) />
            <path class="mouth" d=move || feature(2) />
            <path class="crown" d=move || has_crown().then_some(CROWN) />
        </g>
    }
}

/// A face in a picture of its own.
#[component]
pub fn Portrait(
    #[prop(into)] character: Signal<Character>,
    #[prop(into, optional)] mood: Signal<Mood>,
    #[prop(into, optional)] is_crowned: Signal<bool>,
) -> impl IntoView {
    view! {
        <svg class="face-picture" viewBox="-56 -80 112 134" aria-hidden="true">
            <Face character mood is_crowned />
        </svg>
    }
}
