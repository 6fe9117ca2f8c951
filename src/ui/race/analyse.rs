//! What each player can do about it: winning shares, the five regimes, and the spread of scores.

use super::Study;
use crate::ui::chart::{SharedFigure, chart};
use crate::ui::prelude::*;
use bittersweet::charts::RaceScores;
use bittersweet::puzzles::race::{Race, WinningShares};

/// b/a, and what can happen there, in the order of `Regime`.
const REGIMES: [(&str, &str); 5] = [
    ("below ½", "A always wins"),
    ("exactly ½", "A wins or ties"),
    ("between ½ and 2", "Either can win"),
    ("exactly 2", "B wins or ties"),
    ("above 2", "B always wins"),
];

/// The strip's stops in hundredths: ¼ to 4, ten to a doubling, so that ½, 1 and 2 are among them.
fn ratio_stops() -> Vec<u32> {
    (0..=40).map(|stop| (25.0 * libm::exp(std::f64::consts::LN_2 * f64::from(stop) / 10.0)).round() as u32).collect()
}

fn strip(study: Study) -> AnyView {
    let ratio = move || study.race.read().speed_ratio().to_f64();
    let regime = move || study.race.read().regime();
    let reading = move || format!("b/a = {}: {}", approx(ratio()), REGIMES[regime() as usize].1);
    let slide = move |position: String| {
        if let Some(&hundredths) =
            position.parse().ok().and_then(|stop: usize| ratio_stops().get(stop).copied()).as_ref()
        {
            study.page.change(|settings| settings.race.set_speed_ratio(hundredths));
        }
    };
    let position = memo(move || nearest_stop(&ratio_stops(), ratio() * 100.0).to_string());
    const BANDS: &str = "<span>A always</span><span>either</span><span>B always</span>";
    const TICKS: &str =
        "<span>¼</span><span>½<br>A or tie</span><span>1</span><span>2<br>B or tie</span><span>4</span>";
    group(
        "stack",
        [
            readout("race-regime", move || Reading::new(regime().name(), reading())),
            group(
                "ratio-strip",
                [
                    drawn("bands", || BANDS.into()),
                    range_input(
                        "ratio",
                        "B’s speed over A’s",
                        (0, ratio_stops().len() as u32 - 1, "1"),
                        position,
                        memo(reading),
                        Box::new(slide),
                    ),
                    drawn("ticks", || TICKS.into()),
                ],
            ),
        ],
    )
}

fn regime_table(study: Study) -> String {
    let present = study.race.read().regime() as usize;
    let line = |(index, (ratio, outcomes)): (usize, (&str, &str))| {
        let (current, mark) = if index == present { (" aria-current=\"true\"", " (now)") } else { ("", "") };
        format!("<tr{current}><th scope=row>{ratio}<td>{outcomes}{mark}")
    };
    format!(
        "<table><tr><th scope=col>b/a<th scope=col>What can happen{}</table>",
        REGIMES.into_iter().enumerate().map(line).collect::<String>()
    )
}

/// For the player who is A in `race`; the names are theirs and then their opponent's.
fn winning_range(race: &Race, [player, share, against]: [&str; 3]) -> String {
    let given = format!("Against {against} = {}", approx(race.parameters()[3].to_f64()));
    match race.winning_shares() {
        None => format!("{given}, *no {share}* wins for {player}."),
        Some(WinningShares { above, includes_one }) => {
            let from = above.map_or("0 ≤".into(), |least| format!("{} <", approx(least.to_f64())));
            format!("{given}, {player} wins with *{from} {share} {} 1*.", if includes_one { "≤" } else { "<" })
        }
    }
}

fn advice(study: Study, names: [&'static str; 3], label: &'static str) -> AnyView {
    let race = move || if names[0] == "A" { study.race.get() } else { study.race.read().swapped() };
    let go = move || {
        study.page.change(|settings| settings.race.move_to_winning_share(names[1]));
        announce(&format!("{} is now {}.", names[1], study.page.snapshot().get(names[1])));
    };
    group(
        "row spread",
        [
            prose("", move || winning_range(&race(), names)),
            button(label).enabled(move || race().winning_shares().is_some()).on(go),
        ],
    )
}

pub(super) fn view(study: Study) -> AnyView {
    let figure = derived(move || {
        Some(Arc::new(RaceScores { race: study.race.get(), scores: study.scores.output.get()? }) as SharedFigure)
    });
    let histogram = move || chart(study.page, "race-scores", "Final scores", figure).waiting_for(study.scores).view();
    let analysis = [
        heading("Who can win?"),
        advice(study, ["A", "p", "q"], "Move p to the middle"),
        advice(study, ["B", "q", "p"], "Move q to the middle"),
        strip(study),
        drawn("plain-table", move || regime_table(study)),
    ];
    group(
        "halves",
        [
            group("card stack", analysis),
            when(move || !study.is_endless(), histogram),
            when(
                move || study.is_endless(),
                || group("card placeholder", [note("A race that never ends has no final scores.")]),
            ),
        ],
    )
}
