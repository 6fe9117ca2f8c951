//! The preview of a pasted table: each column's role, each row's result, and the pool that they would make.

use super::Class;
use crate::browser::focus;
use crate::components::hooks::effect;
use crate::components::{Button, NumberField, Text};
use crate::pages::class::import::{self, Import, Need, PastedRow, PastedTable, Role, WhyLeftOut};
use crate::pages::class::model::{Action, ClassModel};
use crate::pages::class::results::{pooled, written};
use crate::pages::class::settings::BAGS_EACH;
use crate::puzzles::bag::estimate::Tally;
use crate::t;
use crate::text::percent;
use leptos::ev::KeyboardEvent;
use leptos::html::{Input, Section, Textarea};
use leptos::prelude::*;
use std::time::Duration;

/// A long table is built a part at a time, so that it never holds up the page.
const CELLS_AT_ONCE: usize = 120;

/// A row of a frequency table gives one result many times.
fn results_in_short(results: &[Tally]) -> String {
    let run =
        |run: &[Tally]| if run.len() > 1 { format!("{} ×{}", written(run[0]), run.len()) } else { written(run[0]) };
    Vec::from_iter(results.chunk_by(|a, b| a == b).map(run)).join(" ")
}

fn outcome(class: &ClassModel, rows: &[PastedRow]) -> String {
    let results = import::taken(rows);
    match class.import().and_then(Import::need) {
        Some(Need::Columns) => t!("import-needs-columns"),
        Some(Need::BagsEach) => t!("import-needs-bags"),
        None if results.is_empty() => t!("import-nothing"),
        None => {
            let pool = pooled(&[class.results(), &results].concat());
            let rows = t!("import-rows", taken = rows.iter().filter(|row| row.is_in()).count(), rows = rows.len());
            let pool = t!("import-pool", milk = pool.milk, bags = pool.trials, share = percent(pool.share(), 1));
            t!("two-sentences", first = rows, second = pool)
        }
    }
}

#[component]
pub fn ImportPreview(store: Class, input: NodeRef<Textarea>, preview: NodeRef<Section>) -> impl IntoView {
    let rows = store.select(ClassModel::import_rows);
    let has_one_count = store.select(|class| class.import().is_some_and(Import::has_one_count));
    let close = move |action: Action| {
        store.dispatch(action);
        if let Some(input) = input.get() {
            focus(&input);
        }
    };
    view! {
        <section class="stack import" tabindex="-1" aria-labelledby="import-name" node_ref=preview>
            <h2 id="import-name">{t!("import-name")}</h2>
            <Grid store rows />
            <Show when=move || has_one_count.get()>
                <BagsEach store />
            </Show>
            <p id="import-outcome" role="status">
                <Text text=move || store.with(|class| outcome(class, &rows.read())) />
            </p>
            <div class="row">
                <Button
                    attr:id="class-import"
                    attr:aria-describedby="import-outcome"
                    primary=true
                    label=t!("import-confirm")
                    disabled=Signal::derive(move || !rows.read().iter().any(PastedRow::is_in))
                    on_press=move || close(Action::Import)
                />
                <Button label=t!("import-cancel") on_press=move || close(Action::CancelImport) />
            </div>
        </section>
    }
}

/// It takes effect as it is typed, so that the pool on the screen is the one that the next press confirms.
#[component]
fn BagsEach(store: Class) -> impl IntoView {
    let value = RwSignal::new(store.with_untracked(|class| class.import().and_then(Import::bags_each)));
    let set = move |bags| store.dispatch(Action::SetBagsEach(bags));
    view! {
        <div on:input=move |event| set(BAGS_EACH.read(&event_target_value(&event)).ok().flatten())>
            <NumberField field=BAGS_EACH label=t!("import-bags-each") value on_change=move |bags| value.set(bags) />
        </div>
    }
}

#[component]
fn Grid(store: Class, rows: Memo<Vec<PastedRow>>) -> impl IntoView {
    let table = store.select(|class| class.import().map(|import| import.table().clone()).unwrap_or_default());
    let roles = store.select(|class| class.import().map(|import| import.roles().to_vec()).unwrap_or_default());
    let built = RwSignal::new(CELLS_AT_ONCE / (table.read_untracked().width() + 1));
    effect(move || {
        let count = built.get();
        let table = table.read();
        if count < table.rows.len() {
            let more = count + CELLS_AT_ONCE / (table.width() + 1);
            set_timeout(move || _ = built.try_set(more), Duration::ZERO);
        }
    });
    // The rows are one tab stop, however many there are, and the arrow keys move among them.
    let current = RwSignal::new(0_usize);
    let is_moving = StoredValue::new(false);
    let last = Memo::new(move |_| rows.read().len().saturating_sub(1));
    let stop = Selector::new(move || current.get().min(last.get()));
    let key_pressed = move |event: KeyboardEvent| {
        let to = match event.key().as_str() {
            "ArrowUp" => current.get().saturating_sub(1),
            "ArrowDown" => current.get() + 1,
            "Home" => 0,
            "End" => last.get(),
            _ => return,
        };
        event.prevent_default();
        is_moving.set_value(true);
        current.set(to.min(last.get()));
    };
    let line = move |index: usize| {
        let row = Memo::new(move |_| rows.read().get(index).cloned().unwrap_or_default());
        let switch = NodeRef::<Input>::new();
        let stop = stop.clone();
        let is_stop = Memo::new(move |_| stop.selected(&index));
        effect(move || {
            if is_stop.get() && is_moving.get_value() {
                is_moving.set_value(false);
                if let Some(switch) = switch.get_untracked() {
                    _ = switch.focus();
                }
            }
        });
        let is_fixed = move || row.read().results.is_empty() || row.read().left_out == Some(WhyLeftOut::NoRoom);
        let toggle = move |event: leptos::ev::MouseEvent| {
            if is_fixed() {
                event.prevent_default()
            } else {
                store.dispatch(Action::SwitchRow(index, !row.read().is_in()))
            }
        };
        let cell = move |column: usize| {
            let text = move || table.with(|table| Some(table.rows.get(index)?.get(column)?.text.clone()));
            let is_used = move || roles.read().get(column).is_some_and(|&role| role != Role::LeftOut);
            view! { <td class:used=is_used>{text}</td> }
        };
        view! {
            <tr class:out=move || !row.read().is_in()>
                <th scope="row">
                    <label>
                        <input
                            type="checkbox"
                            name="row"
                            value=index + 1
                            tabindex=move || if is_stop.get() { 0 } else { -1 }
                            aria-disabled=move || is_fixed().then_some("true")
                            prop:checked=move || row.read().is_in()
                            node_ref=switch
                            on:focus=move |_| current.set(index)
                            on:click=toggle
                        />
                        <span class="spoken">{t!("import-row", number = index + 1)}" "</span>
                        <span>
                            <b>{move || results_in_short(&row.read().results)}</b>
                            " "
                            <small>{move || row.read().left_out.map(WhyLeftOut::message)}</small>
                        </span>
                    </label>
                </th>
                <For each=move || 0..table.read().width() key=|column| *column children=cell />
            </tr>
        }
    };
    view! {
        <div class="import-grid">
            <table>
                <thead>
                    <tr>
                        <th scope="col">{t!("import-gives")}</th>
                        <For each=move || 0..table.read().width() key=|column| *column let(column)>
                            <RoleChoice store table roles column />
                        </For>
                    </tr>
                </thead>
                <tbody on:keydown=key_pressed>
                    <For each=move || 0..table.read().rows.len().min(built.get()) key=|index| *index children=line />
                </tbody>
            </table>
        </div>
    }
}

#[component]
fn RoleChoice(store: Class, table: Memo<PastedTable>, roles: Memo<Vec<Role>>, column: usize) -> impl IntoView {
    let role = move || roles.read().get(column).copied().unwrap_or(Role::LeftOut);
    let label = store.select(move |class| {
        let heading = class.import().map_or("", |import| import.heading_of(column));
        format!("{} {heading}", t!("import-column", number = column + 1))
    });
    let choose = move |event| {
        let chosen = event_target_value(&event).parse().ok().and_then(|index: usize| Role::ALL.get(index));
        if let Some(&role) = chosen {
            store.dispatch(Action::SetRole(column, role));
        }
    };
    let option = move |(index, own): (usize, Role)| {
        view! {
            <option value=index prop:selected=move || role() == own>
                {own.name()}
            </option>
        }
    };
    view! {
        <td>
            <Show when=move || table.with(|table| column < table.width() && table.may_hold_results(column))>
                <select name="column" aria-label=label class:used=move || role() != Role::LeftOut on:change=choose>
                    {Role::ALL.into_iter().enumerate().map(option).collect_view()}
                </select>
            </Show>
        </td>
    }
}
