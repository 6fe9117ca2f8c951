use crate::components::Text;
use crate::puzzles::bar::Position;
use crate::puzzles::bar::formula::Formula;
use crate::t;
use leptos::prelude::*;

/// The three numbers that the formula combines, with their names. `None` where there is no formula for the bar.
pub fn terms(bar: Position) -> Option<[(&'static str, u32); 3]> {
    let formula = Formula::of(bar.k())?;
    let names = if formula == Formula::Shifted { ["x−1", "y", "z−1"] } else { ["x", "y", "z"] };
    formula.terms(bar.counts()).map(|values| [0, 1, 2].map(|index| (names[index], values[index])))
}

/// A bar's numbers split into blocks of 4, 2, 1 and so on, over the blocks that have no partner.
#[component]
pub fn Columns(
    #[prop(into)] bar: Signal<Position>,
    #[prop(into)] caption: Signal<String>,
    /// A bar whose numbers must fit too, so that two tables line up.
    #[prop(into)]
    widest: Signal<Position>,
) -> impl IntoView {
    let terms_of = Memo::new(move |_| terms(bar.get()));
    let blocks = Memo::new(move |_| {
        let largest = terms(widest.get()).into_iter().flatten().fold(4, |largest, (_, value)| largest.max(value));
        (0..=largest.ilog2()).rev().map(|power| 1u32 << power).collect::<Vec<_>>()
    });
    let value = move |index: usize| terms_of.get().map_or(0, |terms| terms[index].1);
    let cells = move |value: Signal<u32>| {
        view! {
            <For each=move || blocks.get() key=|block| *block let(block)>
                <td class:has=move || value.get() & block != 0>
                    <Text text=move || u8::from(value.get() & block != 0).to_string() />
                </td>
            </For>
        }
    };
    let row = move |index: usize| {
        let name =
            move || terms_of.get().map(|terms| format!("{} = {}", terms[index].0, terms[index].1)).unwrap_or_default();
        view! {
            <tr data-axis=["x", "y", "z"][index]>
                <th scope="row" translate="no">
                    <Text text=name />
                </th>
                {cells(Signal::derive(move || value(index)))}
            </tr>
        }
    };
    view! {
        <table class="columns" class:void=move || terms_of.read().is_none()>
            <thead>
                <tr>
                    <th scope="col">
                        <Text text=caption />
                    </th>
                    <For each=move || blocks.get() key=|block| *block let(block)>
                        <th scope="col">{block}</th>
                    </For>
                </tr>
            </thead>
            <tbody>{[0, 1, 2].map(row)}</tbody>
            <tfoot>
                <tr>
                    <th scope="row">{t!("bar-columns-left-over")}</th>
                    {cells(Signal::derive(move || value(0) ^ value(1) ^ value(2)))}
                </tr>
            </tfoot>
        </table>
    }
}
