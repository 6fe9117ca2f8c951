//! After a race of chosen grabs: what luck did, and what the choices cost.

use super::Races;
use crate::components::{Button, Fact, Fold, Prose, Reading};
use crate::pages::race::caption::{open_chance, worths_in_words};
use crate::pages::race::model::{Action, RaceModel};
use crate::pages::race::settings::Mode;
use crate::puzzles::race::review::{Review, Slip};
use crate::puzzles::race::{Player, Target};
use crate::text::{Html, percent, signed};
use crate::{prose, t};
use leptos::prelude::*;

/// The list holds only the costliest.
const MOST_SLIPS: usize = 12;

#[derive(Clone, PartialEq)]
struct Account {
    review: Review,
    mode: Mode,
    peas: u32,
    is_finished: bool,
}

fn account(model: &RaceModel) -> Option<Account> {
    let live = model.live().filter(|_| model.shows_answers())?;
    let mode = live.telling();
    let peas = live.series.race.peas();
    let is_finished = live.contest.now().centre == 0;
    Some(Account { review: live.review()?, mode, peas, is_finished })
}

/// A change of chance in tenths of a percentage point.
fn tenths(change: f64) -> f64 {
    (change * 1000.0).round()
}

fn points(tenths: f64) -> String {
    t!("race-points", amount = signed(tenths / 10.0, 1))
}

fn aim(target: Target) -> &'static str {
    if target == Target::Centre { "take" } else { "steal" }
}

impl Account {
    fn verdict(&self) -> Html {
        let Some(slip) = self.review.worst() else { return prose!("race-no-slip", who = self.mode.role(Player::A)) };
        let [a, b] = slip.bowls;
        let [take, steal] = worths_in_words(slip.worths, self.peas - a - b);
        let who = self.mode.role(slip.player);
        let slip = prose!("race-worst", who = who, aim = aim(slip.target), number = slip.index + 1, a = a, b = b);
        slip.then(prose!("race-worst-worths", take = take, steal = steal))
    }

    fn costliest(&self) -> Vec<Slip> {
        let mut worst: Vec<Slip> = Vec::new();
        for slip in &self.review.slips {
            worst.insert(worst.partition_point(|other| other.cost() >= slip.cost()), *slip);
            worst.truncate(MOST_SLIPS);
        }
        worst
    }
}

/// A's chance from the start to the end. Luck takes up the rounding, so that the row adds up as shown.
#[component]
fn Ledger(account: Account) -> impl IntoView {
    let Account { review, mode, is_finished, .. } = account;
    let [own, other] = Player::BOTH.map(|player| review.cost(player));
    let luck = tenths(review.end) - tenths(review.start) + tenths(own) - tenths(other);
    let choices = |player| t!("race-ledger-choices", who = mode.role(player));
    let end = if is_finished { percent(review.end, 0) } else { open_chance(review.end) };
    view! {
        <div class="ledger">
            <Fact name=t!("race-ledger-start") reading=Reading::new(review.start, open_chance(review.start)) />
            <Fact name=t!("race-ledger-luck") id="race-luck" reading=Reading::new(review.luck, points(luck)) />
            <Fact name=choices(Player::A) id="race-cost-a" reading=Reading::new(own, points(-tenths(own))) />
            {(mode == Mode::Friend)
                .then(|| {
                    view! {
                        <Fact
                            name=choices(Player::B)
                            id="race-cost-b"
                            reading=Reading::new(other, points(tenths(other)))
                        />
                    }
                })}
            <Fact name=t!("race-ledger-end") reading=Reading::new(review.end, end) />
        </div>
    }
}

#[component]
pub fn RaceReview(store: Races, act: Callback<Action>) -> impl IntoView {
    let account = store.select(account);
    let review = move |account: Account| {
        let mode = account.mode;
        let slips = account.costliest();
        let row = move |slip: Slip| {
            let [a, b] = slip.bowls;
            let who = mode.role(slip.player);
            view! {
                <button type="button" class="mistake" on:click=move |_| act.run(Action::Replay(slip.index))>
                    <span>{t!("race-slip", number = slip.index + 1, who = who, aim = aim(slip.target))}</span>
                    " "
                    <span>{t!("race-slip-bowls", a = a, b = b)}</span>
                    " "
                    <span>{t!("race-slip-cost", cost = open_chance(slip.cost()))}</span>
                </button>
            }
        };
        let replay = account.review.worst().map(|&Slip { index, .. }| {
            view! { <Button attr:id="race-replay" label=t!("race-replay") on_press=move || act.run(Action::Replay(index)) /> }
        });
        let list = (slips.len() > 1).then(|| {
            view! {
                <Fold id="race-slips-fold" summary=t!("race-slips")>
                    <p class="note">{t!("race-slips-note")}</p>
                    <div class="moves">{slips.into_iter().map(row).collect_view()}</div>
                </Fold>
            }
        });
        view! {
            <section class="race-review">
                <h2>{t!("race-review", who = mode.role(Player::A))}</h2>
                <Ledger account=account.clone() />
                <div class="offer">
                    <Prose text=account.verdict() />
                    {replay}
                </div>
                {list}
            </section>
        }
    };
    move || account.get().map(review)
}
