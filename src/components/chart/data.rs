//! What a chart keeps behind its one button: its sentence, its downloads, and its data as a table.

use super::SharedFigure;
use crate::browser::{canvas, files, sleep};
use crate::components::hooks::{Display, on_change, use_at_pauses};
use crate::components::{Button, Glyph, Icon, SpreadsheetButton, Text};
use crate::plot::{CsvStyle, DataCell, Drawing, Point, csv_lines, to_svg};
use crate::t;
use crate::text::rounded;
use js_sys::Array;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlDetailsElement;

const WINDOW: usize = 10;
/// Rows of CSV written between two chances for the page to respond.
const CSV_SLICE: usize = 10_000;
const EXPORT_SIZE: Point = (720.0, 540.0);
const EXPORT_RATIO: f64 = 2.0;

/// Gives up if `share` has gone, with its page.
async fn save_csv(figure: SharedFigure, style: CsvStyle, share: RwSignal<Option<f64>>) {
    let parts = Array::new();
    let rows = figure.row_count();
    for from in (0..rows.max(1)).step_by(CSV_SLICE) {
        if from > 0 {
            share.set(Some(from as f64 / rows as f64));
            sleep(0).await;
        }
        if share.is_disposed() {
            return;
        }
        parts.push(&files::part(&style.applied_to(&csv_lines(&*figure, from..rows.min(from + CSV_SLICE)))));
    }
    share.set(None);
    files::save_parts(&parts, "text/csv", &style.file_name(&figure.file_name()));
}

#[component]
fn Downloads(figure: Signal<Option<SharedFigure>>, more: ViewFn) -> impl IntoView {
    let theme = Display::expect().theme;
    let share = RwSignal::new(None);
    let disabled = Memo::new(move |_| figure.read().is_none() || share.read().is_some());
    let is_scrambled = RwSignal::new(false);
    let is_true = move |needs_canvas: bool| {
        is_scrambled.set(needs_canvas && !canvas::reads_back_truly());
        !is_scrambled.get()
    };
    let save_png = move || {
        let Some((figure, picture)) = figure.get().zip(canvas::detached()).filter(|_| is_true(true)) else { return };
        canvas::paint(&picture, Some(&*figure), EXPORT_SIZE, (EXPORT_RATIO, theme.get()), &mut Default::default());
        files::save_png(&picture, &figure.file_name());
    };
    let save_svg = move || {
        let Some(figure) = figure.get() else { return };
        let marks = Drawing::marks_of(Some(&*figure), EXPORT_SIZE, EXPORT_RATIO, theme.get(), canvas::measure);
        let svg = to_svg(&marks, EXPORT_SIZE, &figure.summary(), &canvas::png_url);
        if is_true(svg.contains("<image")) {
            files::save_svg(&svg, &figure.file_name());
        }
    };
    let start_csv = move |style| {
        if let Some(figure) = figure.get() {
            spawn_local(save_csv(figure, style, share));
        }
    };
    view! {
        <div class="row">
            <SpreadsheetButton disabled on_save=start_csv />
            <Button label=t!("save-png") disabled on_press=save_png />
            <Button label=t!("save-svg") disabled on_press=save_svg />
            <Button label=t!("save-csv") disabled on_press=move || start_csv(CsvStyle::Plain) />
            {more.run()}
            <Show when=move || share.read().is_some()>
                <progress aria-label=t!("writing-file") value=move || share.get()></progress>
            </Show>
        </div>
        <Show when=move || is_scrambled.get()>
            <p class="alert" role="alert">
                {t!("save-scrambled")}
            </p>
        </Show>
    }
}

fn cell_text(cell: DataCell) -> String {
    match cell {
        DataCell::Number(number) => rounded(number, 6),
        DataCell::Word(word) => t!("table-word", word = word),
        DataCell::Blank => t!("no-value"),
    }
}

#[component]
fn Table(name: String, figure: Signal<Option<SharedFigure>>) -> impl IntoView {
    // The window opens at the current setting, and goes back to it when that changes.
    let turned_to = RwSignal::new(None::<usize>);
    let current = Memo::new(move |_| figure.get().map(|figure| figure.current_row()));
    on_change(move || current.get(), move |_| turned_to.set(None));
    let count = Memo::new(move |_| figure.get().map_or(0, |figure| figure.row_count()));
    let first = Memo::new(move |_| {
        let row = turned_to.get().or(current.get()).unwrap_or(0);
        row.min(count.get().saturating_sub(1)) / WINDOW * WINDOW
    });
    let end = move || count.get().min(first.get() + WINDOW);
    let columns = move || figure.get().map_or(&[][..], |figure| figure.columns()).iter().copied();
    let rows = move || {
        let texts = |figure: SharedFigure| {
            (first.get()..end()).map(move |index| figure.row(index).into_iter().map(cell_text).collect::<Vec<_>>())
        };
        figure.get().into_iter().flat_map(texts).enumerate().collect::<Vec<_>>()
    };
    let rows = use_at_pauses(Signal::derive(rows));
    let label = name.clone();
    let caption =
        move || t!("table-rows", name = &name, from = end().min(first.get() + 1), to = end(), count = count.get());
    view! {
        <div class="scroller" tabindex="0" role="group" aria-label=label>
            <table class="data">
                <caption>
                    <Text text=caption />
                </caption>
                <thead>
                    <tr>
                        <For each=columns key=|column| *column let(column)>
                            <th scope="col">{t!("table-column", column = column)}</th>
                        </For>
                    </tr>
                </thead>
                <tbody translate="no">
                    <For each=move || rows.get() key=Clone::clone let((_, cells))>
                        <tr>{cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr>
                    </For>
                </tbody>
            </table>
        </div>
        <div class="row">
            <Button
                label=t!("table-earlier")
                repeats=true
                disabled=move || first.get() == 0
                on_press=move || turned_to.set(Some(first.get() - WINDOW))
            />
            <Button
                label=t!("table-later")
                repeats=true
                disabled=move || end() == count.get()
                on_press=move || turned_to.set(Some(end()))
            />
        </div>
    }
}

#[component]
pub fn DataFold(
    id: &'static str,
    name: String,
    figure: Signal<Option<SharedFigure>>,
    downloads: ViewFn,
    /// The chart as a sentence.
    children: Children,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let toggled = move |event| _ = is_open.try_set(event_target::<HtmlDetailsElement>(&event).open());
    view! {
        <details id=format!("{id}-fold") class="chart-data" on:toggle=toggled>
            <summary aria-label=t!("chart-data") title=t!("chart-data")>
                <Icon glyph=Glyph::DOWNLOAD />
            </summary>
            <div class="stack">
                {children()} <Downloads figure more=downloads /> <Show when=move || is_open.get()>
                    <Table name=name.clone() figure />
                </Show>
            </div>
        </details>
    }
}
