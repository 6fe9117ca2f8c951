//! A lesson's picture, on the contents page and at its end.

use super::gasket::{circle, frame};
use crate::components::board::BarPicture;
use crate::components::sweets::Sack;
use crate::components::{Arena, Cast};
use crate::figures::flat::spots;
use crate::pages::learn::lesson::Lesson;
use crate::plot::{Camera, Extent, Rect};
use crate::puzzles::bag::meal::Meal;
use crate::puzzles::bag::{Bag, Rule};
use crate::puzzles::bar::{Position, p_positions};
use crate::puzzles::race::contest::Moment;
use leptos::prelude::*;
use std::num::NonZeroU32;

/// The gasket's shape is its lesson's secret, so until the end it is a cloud.
#[component]
fn SmallCloud() -> impl IntoView {
    const SIDE: u16 = 8;
    let extent = Extent { side: SIDE.into(), height: SIDE.into(), spread: SIDE.into() };
    let projection = Camera::default().projection(extent, Rect { left: 0.0, top: 0.0, width: 276.0, height: 252.0 });
    let ball = |point: [u32; 3]| {
        let (across, down) = projection.place(point.map(f64::from));
        let nearness = projection.depth(point.map(f64::from));
        view! { <circle cx=across cy=down r="6.5" opacity=0.25 + nearness * 0.75 /> }
    };
    view! {
        <svg class="spots" viewBox="38 20 200 200">
            {p_positions(NonZeroU32::MIN, SIDE).into_iter().map(ball).collect_view()}
        </svg>
    }
}

#[component]
pub fn Emblem(lesson: Lesson, #[prop(optional)] is_finished: bool) -> impl IntoView {
    const ROWS: u32 = 16;
    let picture = match lesson {
        Lesson::Bar => view! { <BarPicture bar=Position::fitted(1, [2, 3, 3]) /> }.into_any(),
        Lesson::Gasket if is_finished => view! {
            <svg class="spots" viewBox=frame(ROWS.into())>
                {spots(ROWS).into_iter().map(circle).collect_view()}
            </svg>
        }
        .into_any(),
        Lesson::Gasket => view! { <SmallCloud /> }.into_any(),
        Lesson::Bag => view! {
            <svg viewBox="0 8 190 176">
                <Sack full=Bag::CLASSIC meal=Meal::new(Bag::CLASSIC, Rule::Match) />
            </svg>
        }
        .into_any(),
        Lesson::Race => {
            let moments = vec![Moment { seconds: 0.0, centre: 19, bowls: [7, 10], grab: None }];
            view! { <Arena moments cast=Cast::Words /> }.into_any()
        }
    };
    view! {
        <div class="emblem" aria-hidden="true">
            {picture}
        </div>
    }
}
