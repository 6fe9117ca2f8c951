//! The two worksheets, each with its key, as they will be printed.

use super::{Class, link_with_sheet};
use crate::browser::address::absolute;
use crate::components::board::BarOutline;
use crate::components::hooks::use_job;
use crate::components::{Button, Choice, Prose, QrPicture, ReachWarning, Text, WorkStatus};
use crate::jobs::BagOdds;
use crate::link::qr::Qr;
use crate::link::{Shared, bare_link};
use crate::model::{Model, PageAction};
use crate::pages::class::model::Action;
use crate::pages::class::settings::{LEVEL, Sheet};
use crate::pages::class::worksheet::{BAGS_A_SHEET, Difficulty, bars, usual_endings};
use crate::puzzles::Seed;
use crate::puzzles::bar::Position;
use crate::text::{either, percent, rounded};
use crate::{prose, t};
use leptos::either::Either;
use leptos::prelude::*;

#[component]
pub fn Worksheet(store: Class, sheet: Sheet, bag_link: Memo<String>) -> impl IntoView {
    match sheet {
        Sheet::Bar => Either::Left(view! { <BarSheet store /> }),
        Sheet::Bag => Either::Right(view! { <BagSheet store link=bag_link /> }),
    }
}

#[component]
fn Toolbar(store: Class, #[prop(into, optional)] is_waiting: Signal<bool>, children: Children) -> impl IntoView {
    view! {
        <div class="stack sheet-tools">
            <a href=link_with_sheet(store, None)>{t!("embed-back", page = t!("class-title"))}</a>
            <div class="row">
                <Button
                    attr:id="class-print"
                    primary=true
                    label=t!("sheet-print")
                    disabled=is_waiting
                    on_press=|| _ = window().print()
                />
                {children()}
            </div>
            <ReachWarning />
        </div>
    }
}

/// The second page, which waits to be asked for under `answers=off`.
#[component]
fn Key(store: Class, children: ChildrenFn) -> impl IntoView {
    let shows_answers = store.select(|class| class.shared().answers);
    let offer = move || {
        view! { <Button class:ask=true label=t!("show-answer") on_press=store.does(PageAction::SetAnswers(true).into()) /> }
    };
    view! {
        <Show when=move || shows_answers.get() fallback=offer>
            <section class="sheet key">{children()}</section>
        </Show>
    }
}

/// The top of a pupil's page.
#[component]
fn Head(title: String, #[prop(into)] link: Signal<String>, caption: String, children: Children) -> impl IntoView {
    view! {
        <header>
            <div class="stack">
                <h2>{title}</h2>
                <p class="blanks">
                    <span>{t!("sheet-name")}</span>
                    <span>{t!("sheet-date")}</span>
                </p>
                {children()}
            </div>
            <figure>
                <QrPicture code=move || Qr::of(&absolute(&link.read())) />
                <figcaption>{caption}</figcaption>
            </figure>
        </header>
    }
}

fn level_name(level: Difficulty) -> String {
    t!("sheet-level-name", level = LEVEL.write(&level))
}

#[component]
fn BarSheet(store: Class) -> impl IntoView {
    let level = store.select(|class| class.settings().level);
    let seed = store.select(|class| class.shared().seed.unwrap_or_default());
    let chosen = Memo::new(move |_| bars(Seed(seed.get()), level.get()));
    let link =
        store.select(|class| bare_link("bar", Shared { seed: None, answers: true, ..class.shared().handed_out() }));
    let stamp = move || t!("sheet-stamp", level = level_name(level.get()), seed = seed.get().to_string());
    let name = |index: usize, bar: Position| {
        let [x, y, z] = bar.counts();
        view! {
            <b>{index + 1} "."</b>
            <span>{format!("x = {x}, y = {y}, z = {z}")}</span>
        }
    };
    let question = move |(index, bar)| {
        view! {
            <li>
                <BarOutline bar />
                <p>{name(index, bar)} <span class="tick">{t!("sheet-none")}</span></p>
            </li>
        }
    };
    let answer = move |(index, bar): (usize, Position)| {
        let cuts = bar.winning_cuts();
        let leaves =
            |cut: &_| t!("sheet-cut", cut = ToString::to_string(cut), bar = bar.play(*cut).unwrap_or(bar).to_string());
        let words = if cuts.is_empty() { t!("sheet-no-cut") } else { either(&Vec::from_iter(cuts.iter().map(leaves))) };
        view! {
            <li>
                <BarOutline bar marked=cuts />
                <p>{name(index, bar)}</p>
                <p class="solution">{words}</p>
            </li>
        }
    };
    view! {
        <Toolbar store>
            <Button label=t!("sheet-new") repeats=true on_press=store.does(Action::Reseed) />
            <Choice
                class:unlabelled=true
                field=LEVEL
                legend=t!("sheet-level")
                options=Difficulty::ALL.map(|level| (level, level_name(level))).to_vec()
                value=level
                on_change=store.on(Action::SetLevel)
            />
        </Toolbar>
        <div class="sheets">
            <section class="sheet">
                <Head title=t!("bar-title") link caption=t!("sheet-bar-scan")>
                    <Prose text=prose!("sheet-bar-task") />
                </Head>
                <ol class="bars">{move || chosen.get().into_iter().enumerate().map(question).collect_view()}</ol>
                <p class="stamp">
                    <Text text=stamp />
                </p>
            </section>
            <Key store>
                <h2>{t!("sheet-key", title = t!("bar-title"))}</h2>
                <Prose text=prose!("sheet-bar-key") />
                <ol class="bars">{move || chosen.get().into_iter().enumerate().map(answer).collect_view()}</ol>
                <p class="stamp">
                    <Text text=stamp />
                </p>
            </Key>
        </div>
    }
}

#[component]
fn BagSheet(store: Class, link: Memo<String>) -> impl IntoView {
    let subject = store.select(|class| BagOdds { bag: class.settings().bag, rule: class.settings().rule });
    let odds = use_job(move || Some(subject.get()));
    let task = move || {
        let BagOdds { bag, rule } = subject.get();
        prose!("sheet-bag-task", milk = bag.milk(), dark = bag.dark(), rule = rule.to_string())
    };
    let key = move || {
        let bag = subject.get().bag;
        let chance = odds.answer.get()?.chances.nothing_to_match;
        let usual = usual_endings(chance);
        let mean = rounded(chance * f64::from(BAGS_A_SHEET), 1);
        let chance = percent(chance, 2);
        let least = *usual.start();
        let most = *usual.end();
        if bag.milk() == 0 || bag.dark() == 0 {
            let endings = if bag.milk() == 0 { 0 } else { BAGS_A_SHEET };
            return Some(prose!("sheet-bag-key-one-kind", chance = chance, bags = BAGS_A_SHEET, endings = endings));
        }
        let guess = if bag.milk() == bag.dark() { t!("sheet-guess-even") } else { t!("sheet-guess-uneven") };
        Some(prose!(
            "sheet-bag-key",
            guess = guess,
            milk = bag.milk(),
            dark = bag.dark(),
            chance = chance,
            bags = BAGS_A_SHEET,
            mean = mean,
            least = least,
            most = most
        ))
    };
    let row = |name: String, cells: u32| {
        view! {
            <tr>
                <th scope="row">{name}</th>
                {(0..cells).map(|_| view! { <td></td> }).collect_view()}
            </tr>
        }
    };
    let columns = |names: Vec<String>| {
        view! {
            <tr>
                <td></td>
                {names.into_iter().map(|name| view! { <th scope="col">{name}</th> }).collect_view()}
            </tr>
        }
    };
    view! {
        <Toolbar store is_waiting=move || odds.answer.read().is_none()>
            <WorkStatus status=odds.status />
        </Toolbar>
        <div class="sheets">
            <section class="sheet">
                <Head title=t!("bag-title") link caption=t!("sheet-bag-scan")>
                    <Prose text=task />
                </Head>
                <h3>{t!("sheet-guess")}</h3>
                <p class="blanks">
                    <span>{t!("sheet-guess-task")}</span>
                </p>
                <p class="lines">{t!("sheet-guess-why")}</p>
                <h3>{t!("sheet-tally")}</h3>
                <p>{t!("sheet-tally-task", bags = BAGS_A_SHEET)}</p>
                <table>
                    {columns((1..=BAGS_A_SHEET).map(|number| number.to_string()).chain([t!("sheet-total")]).collect())}
                    {[t!("bag-milk"), t!("bag-dark")].map(|kind| row(kind, BAGS_A_SHEET + 1))}
                </table>
                <h3>{t!("sheet-compare")}</h3>
                <table>
                    {columns(vec![t!("sheet-milk-endings"), t!("sheet-bags"), t!("sheet-share")])}
                    {[t!("sheet-me"), t!("sheet-class")].map(|who| row(who, 3))}
                </table>
                <p class="blanks">
                    <span>{t!("sheet-exact-task")}</span>
                </p>
                <p class="lines">{t!("sheet-compare-why")}</p>
            </section>
            <Key store>
                <h2>{t!("sheet-key", title = t!("bag-title"))}</h2>
                <Prose text=task />
                <Prose text=move || key().unwrap_or_else(|| prose!("working")) />
            </Key>
        </div>
    }
}
