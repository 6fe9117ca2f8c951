//! A chart's data as a table, and its downloads.

use super::{Host, SharedFigure};
use crate::browser::clock::Timer;
use crate::browser::{canvas, files, target_within};
use crate::ui::prelude::*;
use bittersweet::charts::{Cell, Figure, Point, Sheet, csv_lines, to_svg};
use js_sys::Array;

const WINDOW: usize = 10;
/// Rows of CSV written between two chances for the page to respond.
const CSV_SLICE: usize = 10_000;
const EXPORT_SIZE: Point = (720.0, 540.0);
const EXPORT_RATIO: f64 = 2.0;

fn table(figure: &dyn Figure, name: &str, first: usize) -> String {
    let end = (first + WINDOW).min(figure.row_count());
    let [from, to, of] = [first + 1, end, figure.row_count()].map(|count| grouped(count as u64));
    let mut html = format!("<table><caption>{name}: rows {from} to {to} of {of}</caption><tr>");
    html.extend(figure.columns().iter().map(|column| format!("<th scope=\"col\">{}</th>", column.replace('_', " "))));
    for index in first..end {
        html += "<tr>";
        html.extend(figure.row(index).into_iter().map(|cell| match cell {
            Cell::Number(number) => format!("<td>{}", rounded(number, 6)),
            Cell::Word(word) => format!("<td>{word}"),
            Cell::Blank => "<td>none".into(),
        }));
    }
    html + "</table>"
}

#[derive(Clone, Copy)]
struct CsvExport {
    timer: Keeper,
    /// `None` when no file is being written.
    share: RwSignal<Option<f64>>,
}

impl CsvExport {
    fn write(self, figure: SharedFigure, parts: Array, from: usize) {
        let end = (from + CSV_SLICE).min(figure.row_count());
        parts.push(&files::part(&csv_lines(&*figure, from..end)));
        if end == figure.row_count() {
            self.share.set(None);
            self.timer.release();
            return files::save_parts(&parts, "text/csv", &format!("{}.csv", figure.file_name()));
        }
        self.share.set(Some(end as f64 / figure.row_count() as f64));
        self.timer.keep(Timer::after(0.0, move || self.write(figure.clone(), parts.clone(), end)));
    }
}

fn downloads(host: Host) -> AnyView {
    let csv = CsvExport { timer: Keeper::new(), share: RwSignal::new(None) };
    let save = move |label, save: fn(Host, CsvExport, SharedFigure)| {
        button(label)
            .enabled(move || host.figure.read().is_some())
            .on(move || untrack(|| host.figure.get().into_iter().for_each(|figure| save(host, csv, figure))))
    };
    row([
        save("Save PNG", |host, _, figure| {
            let Some(picture) = canvas::detached() else { return };
            let look = (EXPORT_RATIO, host.page.display.look().1);
            canvas::paint(&picture, Some(&*figure), EXPORT_SIZE, look, &mut Default::default());
            files::save_png(&picture, &figure.file_name());
        }),
        save("Save SVG", |host, _, figure| {
            let marks = Sheet::marks_of(Some(&*figure), EXPORT_SIZE, EXPORT_RATIO, host.page.display.look().1);
            files::save_svg(&to_svg(&marks, EXPORT_SIZE, &figure.summary(), &canvas::png_url), &figure.file_name());
        }),
        save("Save CSV", |_, csv, figure| csv.write(figure, Array::new(), 0)),
        when(
            move || csv.share.get().is_some(),
            move || progress("Writing the file", move || csv.share.get().unwrap_or(1.0)),
        ),
    ])
}

fn rows(host: Host, name: &'static str) -> AnyView {
    // The window opens at the current setting, and follows it until the reader turns a page.
    let turned_to = RwSignal::new(None::<usize>);
    let last_row = move || host.figure.read().as_ref().map_or(0, |figure| figure.row_count() - 1);
    let first = move || {
        let current = || host.figure.read().as_ref().map_or(0, |figure| figure.current());
        turned_to.get().unwrap_or_else(current).min(last_row()) / WINDOW * WINDOW
    };
    let html = move || host.figure.get().map(|figure| table(&*figure, name, first())).unwrap_or_default();
    view! {
        <div class="scroller" tabindex="0" role="group" aria-label=name>{drawn("data", html)}</div>
        {row([
            button("Earlier rows").enabled(move || first() > 0).on(move || turned_to.set(Some(untrack(first) - WINDOW))),
            button("Later rows").enabled(move || first() + WINDOW <= last_row()).on(move || turned_to.set(Some(untrack(first) + WINDOW))),
        ])}
    }
    .into_any()
}

pub(super) fn view(host: Host, name: &'static str) -> AnyView {
    let is_open = RwSignal::new(false);
    let on_toggle = move |event| _ = is_open.try_set(target_within(&event, "details[open]").is_some());
    view! {
        <details on:toggle=on_toggle>
            <summary>"Data and downloads"</summary>
            {group("stack", [downloads(host), when(move || is_open.get(), move || rows(host, name))])}
        </details>
    }
    .into_any()
}
