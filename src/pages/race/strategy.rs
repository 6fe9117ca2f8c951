//! The best aim for each pair of bowls, with the race's path through them.

use super::caption::{self, worths_in_words};
use crate::jobs::{JobResult, Strategy};
use crate::plot::{
    ArrowStep, DataCell, Drawing, Figure, Plot, Point, Pointable, Raster, Scale, ScaleKind, Swatch, Theme,
};
use crate::plot::{blend, nudged, pixel};
use crate::puzzles::race::{Player, Target, Worths};
use crate::t;
use crate::text::plain;
use plotters::style::RGBColor;
use std::sync::Arc;

/// A smaller cell has no room for an arrow.
const ROOM_FOR_ARROW: f64 = 13.0;

#[derive(Clone, PartialEq)]
pub struct StrategyMap {
    pub play: JobResult<Strategy>,
    pub player: Player,
    /// The bowls after each grab so far.
    pub path: Vec<[u32; 2]>,
    /// The reader's race has more peas than can be solved.
    pub is_cut_down: bool,
}

/// As the CSV and the messages have it.
fn word(better: Option<Target>) -> &'static str {
    better.map_or("either", |target| if target == Target::Centre { "take" } else { "steal" })
}

pub fn tint(theme: Theme, better: Option<Target>) -> RGBColor {
    match better {
        Some(Target::Rival) => blend(theme.paper, theme.accent, 0.45),
        Some(Target::Centre) => blend(theme.paper, theme.player_b, 0.35),
        None => blend(theme.paper, theme.ink, 0.72),
    }
}

fn point([a, b]: [u32; 2]) -> Point {
    (a.into(), b.into())
}

impl StrategyMap {
    fn peas(&self) -> u32 {
        self.play.job.peas
    }

    fn worths(&self, bowls: [u32; 2]) -> Option<Worths> {
        self.play.worths(self.player, bowls)
    }

    /// Each pair of bowls that leaves a pea in the centre, with its better aim.
    fn cells(&self) -> impl Iterator<Item = ([u32; 2], Option<Target>)> {
        let pairs = (0..self.peas()).flat_map(|outside| (0..=outside).map(move |a| [a, outside - a]));
        pairs.map(|bowls| (bowls, self.worths(bowls).and_then(Worths::better)))
    }

    fn plot(&self, size: Point) -> Plot {
        let peas = |name| Scale::new(name, ScaleKind::Count, -0.5, f64::from(self.peas()) + 0.5);
        Plot::new(size, peas(t!("race-axis-bowl", who = "A")), peas(t!("race-axis-bowl", who = "B")))
            .with_subtitle(caption::speeds(self.play.job.speeds))
    }

    fn raster(&self, theme: Theme) -> Raster {
        let side = self.peas() as usize + 1;
        let mut raster = Raster::filled(side, side, theme.paper);
        let [steal, take, either] =
            [Some(Target::Rival), Some(Target::Centre), None].map(|aim| pixel(tint(theme, aim)));
        for ([a, b], better) in self.cells() {
            raster.pixels[(side - 1 - b as usize) * side + a as usize] =
                better.map_or(either, |target| if target == Target::Rival { steal } else { take });
        }
        raster
    }

    /// Each points to where its grab leads.
    fn draw_arrows(&self, drawing: &Drawing, plot: &Plot) {
        let room = plot.rect.width.min(plot.rect.height) / f64::from(self.peas() + 1);
        if room < ROOM_FOR_ARROW {
            return;
        }
        let [take, steal] = [["→", "↘\u{fe0e}"], ["↑", "↖\u{fe0e}"]][self.player as usize];
        for (bowls, better) in self.cells() {
            let (sign, colour) = match better {
                Some(target) => (if target == Target::Centre { take } else { steal }, drawing.theme.ink),
                None => ("=", drawing.theme.paper),
            };
            let (a, b) = point(bowls);
            drawing.number(sign, plot.at(a, b), (room * 0.7).min(15.0), colour);
        }
    }
}

impl Figure for StrategyMap {
    fn file_name(&self) -> String {
        let [a, b] = self.play.job.speeds.map(|speed| plain(speed, 4));
        format!("race-best-aims-a{a}-b{b}-{}-peas", self.peas())
    }

    fn summary(&self) -> String {
        let count = |aim| self.cells().filter(|(_, better)| *better == aim).count();
        let [steal, take, either] = [Some(Target::Rival), Some(Target::Centre), None].map(count);
        match self.is_cut_down {
            true => t!("race-strategy-cut-down", limit = self.peas()),
            false => {
                t!("race-strategy-summary", who = self.player.letter(), steal = steal, take = take, either = either)
            }
        }
    }

    fn draw(&self, drawing: &Drawing) {
        let plot = self.plot(drawing.size);
        let theme = drawing.theme;
        let peas = f64::from(self.peas());
        let mut series = plot.draw(drawing, &t!("race-strategy-title", who = self.player.letter(), peas = self.peas()));
        drawing.image(plot.rect, Arc::new(self.raster(theme)), false);
        self.draw_arrows(drawing, &plot);
        series.dashed(vec![(0.0, peas), (peas, 0.0)], theme.muted, 1.5);
        for (who, (a, b)) in [("A", (0.86, 0.4)), ("B", (0.4, 0.86))] {
            drawing.tag(&t!("race-strategy-wins", who = who), plot.at(a * peas, b * peas));
        }
        let block = |aim| (Swatch::Block(tint(theme, aim).into()), t!("race-legend-aim", aim = word(aim)));
        let mut entries = Vec::from([Some(Target::Rival), Some(Target::Centre), None].map(block));
        entries.push((Swatch::Dashed(theme.muted), t!("race-legend-finish")));
        if let [_, .., now] = self.path[..] {
            series.cased_line(self.path.iter().copied().map(point).collect(), 2.5);
            series.pin(point(now));
            entries.push((Swatch::Line(theme.ink, 2.5), t!("race-legend-path")));
        }
        plot.legend(drawing, &entries);
    }

    fn columns(&self) -> &'static [&'static str] {
        &["bowl_a", "bowl_b", "score_a", "aim_a", "aim_b"]
    }

    fn row_count(&self) -> usize {
        (self.peas() * (self.peas() + 1) / 2) as usize
    }

    fn row(&self, index: usize) -> Vec<DataCell> {
        let bowls = self.spot_of_row(index);
        let numbers = [bowls[0].into(), bowls[1].into(), self.play.score_at(bowls).unwrap_or_default()];
        let aims =
            Player::BOTH.map(|player| DataCell::Word(word(self.play.worths(player, bowls).and_then(Worths::better))));
        numbers.map(DataCell::Number).into_iter().chain(aims).collect()
    }

    fn current_row(&self) -> usize {
        let [a, b] = self.path.iter().copied().rfind(|&bowls| self.worths(bowls).is_some()).unwrap_or_default();
        ((a + b) * (a + b + 1) / 2 + a) as usize
    }
}

impl Pointable for StrategyMap {
    /// The peas in A's bowl, and in B's.
    type Spot = [u32; 2];

    fn spot_of_row(&self, index: usize) -> [u32; 2] {
        let outside = ((8 * index as u32 + 1).isqrt() - 1) / 2;
        let a = index as u32 - outside * (outside + 1) / 2;
        [a, outside - a]
    }

    fn locate(&self, size: Point, bowls: [u32; 2]) -> Option<Point> {
        self.worths(bowls).map(|_| self.plot(size).at(bowls[0].into(), bowls[1].into()))
    }

    fn pick(&self, size: Point, at: Point) -> Option<[u32; 2]> {
        let bowls = <[f64; 2]>::from(self.plot(size).values(at)?).map(|peas| peas.round() as u32);
        self.worths(bowls).map(|_| bowls)
    }

    fn describe(&self, bowls: [u32; 2]) -> String {
        let Some(worths) = self.worths(bowls) else { return String::new() };
        let [take, steal] = worths_in_words(worths, self.peas() - bowls[0] - bowls[1]);
        let aim = word(worths.better());
        t!(
            "race-strategy-spot",
            a = bowls[0],
            b = bowls[1],
            who = self.player.letter(),
            aim = aim,
            take = take,
            steal = steal
        )
    }

    fn step(&self, [a, b]: [u32; 2], step: ArrowStep) -> [u32; 2] {
        let a = nudged(a, step.right, 0, self.peas() - 1 - b);
        [a, nudged(b, step.up, 0, self.peas() - 1 - a)]
    }
}
