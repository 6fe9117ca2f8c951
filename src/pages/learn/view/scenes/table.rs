//! The table of bags, laid out as the heatmap is: milk across, and dark upwards.

use crate::components::Chart;
use crate::figures::heatmap::{ColourScale, HeatCells, Heatmap};
use crate::jobs::{BagSquare, Job};
use crate::pages::learn::table::{BagCell, SMALL, TableScene, chances_at};
use crate::pages::learn::tree::fraction;
use crate::puzzles::bag::meal::Kind;
use crate::puzzles::bag::{Bag, Rule};
use crate::t;
use crate::text::rounded;
use leptos::prelude::*;

#[component]
fn BagCell(scene: Memo<TableScene>, cell: BagCell) -> impl IntoView {
    let [milk, dark] = cell;
    let is_small = scene.read_untracked().corner == SMALL;
    let states = chances_at(cell)?;
    // The large table is in percent, with no room for the sign.
    let written = move |chance: f64| if is_small { fraction(chance) } else { rounded(100.0 * chance, 0) };
    let is_edge = milk == 0 || dark == 0;
    let is_filled =
        Memo::new(move |_| if is_edge { scene.read().has_edges } else { scene.read().filled.contains(&cell) });
    let is_looped = Memo::new(move |_| scene.read().looped.contains(&cell));
    let is_focus = move || scene.read().focus == cell;
    let feeds = move |later: BagCell| scene.read().marks_sources && scene.read().focus == later;
    let matching = move |kind: Kind, later: BagCell| {
        is_looped.get().then(|| {
            view! {
                <small class=kind.name() class:source=move || feeds(later)>
                    <i
                        class=format!("token {}", kind.name())
                        role="img"
                        aria-label=t!("learn-tree-match", kind = kind.name())
                    ></i>
                    {written(states.when(Some(kind)))}
                </small>
            }
        })
    };
    let numbers = move || {
        view! {
            {move || matching(Kind::Dark, [milk, dark + 1])}
            " "
            <b class:source=move || {
                is_edge && (feeds([milk + 1, dark]) || feeds([milk, dark + 1]))
            }>{written(states.nothing_to_match)}</b>
            " "
            {move || matching(Kind::Milk, [milk + 1, dark])}
        }
    };
    Some(view! {
        <div class:focus=is_focus class:filled=is_filled>
            <Show when=move || is_filled.get() fallback=move || move || is_focus().then_some("?")>
                {numbers()}
            </Show>
        </div>
    })
}

#[component]
pub fn BagTable(scene: Memo<TableScene>) -> impl IntoView {
    let corner @ [most_milk, most_dark] = scene.read_untracked().corner;
    let name = |kind: Kind, count: u32| t!("learn-bag-key", kind = kind.name(), count = count);
    let row = move |dark: u32| {
        let cell = move |milk| {
            view! {
                <td>
                    <BagCell scene cell=[milk, dark] />
                </td>
            }
        };
        view! {
            <tr>
                <th scope="row">{name(Kind::Dark, dark)}</th>
                {(0..=most_milk).map(cell).collect_view()}
            </tr>
        }
    };
    view! {
        <table class="bag-table" class:small=corner == SMALL aria-label=t!("learn-table-name")>
            <tbody>{(0..=most_dark).rev().map(row).collect_view()}</tbody>
            <tfoot>
                <tr>
                    <td></td>
                    {(0..=most_milk).map(|milk| view! { <th scope="col">{name(Kind::Milk, milk)}</th> }).collect_view()}
                </tr>
            </tfoot>
        </table>
    }
}

#[component]
pub fn HeatmapStage(size: Memo<u32>) -> impl IntoView {
    let figure = move || {
        let cells = HeatCells::new(BagSquare { size: size.get(), rule: Rule::Match }.answer(), ColourScale::Linear);
        Some(Heatmap { bag: Bag::CLASSIC, cells, path: Vec::new() })
    };
    view! { <Chart id="learn-heatmap" name=t!("bag-heatmap") hint=t!("chart-hint") figure=Signal::derive(figure) /> }
}
