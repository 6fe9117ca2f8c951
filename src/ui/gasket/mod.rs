//! The gasket: the bar's losing positions, plotted.

mod why;

pub use why::standing;

use super::chart::{Gesture, SharedFigure, chart};
use super::job::Job;
use super::prelude::*;
use crate::browser::{find, focus, prefers_reduced_motion};
use bittersweet::charts::{Camera, Cloud, CloudPlot, Point};
use bittersweet::jobs::Request;
use bittersweet::link::{Settings, View, typed};
use bittersweet::puzzles::bar::Position;

const FLATTENING_SECONDS: f64 = 1.3;
const RADIANS_PER_PIXEL: f64 = 0.009;

#[derive(Clone, Copy)]
struct Scene {
    page: Page,
    job: Job,
    cloud: Memo<Option<Arc<Cloud>>>,
    camera: RwSignal<Camera>,
    chosen: RwSignal<Option<[u16; 3]>>,
}

impl Scene {
    fn new(page: Page) -> Self {
        let family = move || page.read(|settings| (settings.gasket.k, settings.gasket.n));
        let job = Job::new(move || Some(Request::Cloud { k: family().0, n: family().1 }));
        let cloud = derived(move || {
            job.output
                .get()
                .map(|output| (untrack(family), output))
                .map(|((k, n), output)| Arc::new(Cloud::new(k, n, output)))
        });
        let scene = Self { page, job, cloud, camera: RwSignal::new(Camera::default()), chosen: RwSignal::new(None) };
        let goal = move || f64::from(u8::from(scene.is_flat()));
        scene.camera.write().flatness = untrack(goal);
        animate(
            move || scene.camera.read().flatness != goal(),
            move |seconds| {
                let (reach, goal) = (if prefers_reduced_motion() { 1.0 } else { seconds / FLATTENING_SECONDS }, goal());
                let mut camera = scene.camera.write();
                camera.flatness = goal.clamp(camera.flatness - reach, camera.flatness + reach);
            },
        );
        scene
    }

    fn is_flat(self) -> bool {
        self.page.read(|settings| settings.gasket.view == View::Gasket)
    }

    fn chosen_row(self) -> Option<usize> {
        let ([x, y, z], cloud) = (self.chosen.get()?, self.cloud.get()?);
        let row = cloud.points().partition_point(|point| (point[0], point[2]) < (x, z));
        (cloud.points().get(row) == Some(&[x, y, z])).then_some(row)
    }

    fn plot(self) -> Option<CloudPlot> {
        let path = self.page.read(|settings| settings.gasket.path.as_ref().map(|game| game.positions().to_vec()));
        Some(CloudPlot {
            cloud: self.cloud.get()?,
            camera: self.camera.get(),
            path: path.unwrap_or_default(),
            chosen: self.chosen_row(),
        })
    }

    fn zoom(self, size: Point, factor: f64, about: Option<Point>) {
        if let Some(plot) = self.plot() {
            self.camera.set(plot.magnified(size, factor, about));
        }
    }

    fn respond(self, gesture: Gesture, size: Point) {
        match gesture {
            Gesture::Zoom { factor, about } => self.zoom(size, factor, about),
            Gesture::Turn((right, down)) => {
                if self.camera.read().flatness == 1.0 {
                    self.camera.write().face_front();
                }
                self.page.choose("view", "cloud");
                self.camera.write().turn(-right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
            }
            Gesture::Choose { row, .. } => {
                self.chosen.set(self.cloud.get().and_then(|cloud| cloud.points().get(row?).copied()));
                announce(&self.chosen_words().replace('*', ""));
            }
        }
    }

    fn chosen_bar(self) -> Option<Position> {
        let [x, y, z] = self.chosen.get().filter(|_| self.chosen_row().is_some())?.map(u32::from);
        Position::new(self.page.read(|settings| settings.gasket.k), x, y, z).ok()
    }

    fn chosen_words(self) -> String {
        match self.chosen.get().filter(|_| self.chosen_row().is_some()) {
            None => "Pick a point to read it, or to play it.".into(),
            Some([x, y, z]) if self.chosen_bar().is_some() => {
                format!("*{{{x},{y},{z}}}* loses for the player to move.")
            }
            Some([x, y, z]) => {
                format!("*{{{x},{y},{z}}}* loses for the player to move. It is too large to play: x and z go up to 40.")
            }
        }
    }

    fn game_link(self) -> String {
        let mut settings = Settings::default();
        self.chosen_bar().into_iter().for_each(|bar| settings.bar.begin(bar));
        self.page.link_to(settings)
    }

    fn count(self) -> Option<f64> {
        self.job.output.read().as_ref().map(|output| output.points().len() as f64)
    }
}

fn bars_in_all(settings: &Settings) -> u64 {
    let (k, n) = (u64::from(settings.gasket.k), u64::from(settings.gasket.n));
    (0..=2 * n).map(|sum| (n + 1 - n.abs_diff(sum)) * (sum / k + 1)).sum()
}

fn view_buttons(scene: Scene) -> AnyView {
    let page = scene.page;
    let flatten = words(move || if scene.is_flat() { "Back to the cloud" } else { "Turn to the gasket" }.into());
    let zoom = move |sign, name, factor| {
        button(sign).spoken(name).on(move || {
            let canvas = find("#gasket-plot").map(|canvas| canvas.get_bounding_client_rect());
            canvas.into_iter().for_each(|rect| scene.zoom((rect.width(), rect.height()), factor, None));
        })
    };
    let turn = move |sign, name, right| {
        button(sign).spoken(name).on(move || scene.respond(Gesture::Turn((right, 0.0)), (0.0, 0.0)))
    };
    let reset = move || {
        let mut camera = Camera::default();
        camera.flatness = scene.camera.read().flatness;
        scene.camera.set(camera);
    };
    row([
        button_with(flatten)
            .key("view")
            .primary()
            .on(move || page.choose("view", if scene.is_flat() { "cloud" } else { "gasket" })),
        row([zoom("+", "Zoom in", 1.5), zoom("−", "Zoom out", 1.0 / 1.5)]),
        group(
            "row turning",
            [turn("↺", "Turn left", -30.0), turn("↻", "Turn right", 30.0), button("Reset view").on(reset)],
        ),
    ])
}

fn details(scene: Scene) -> AnyView {
    let page = scene.page;
    let all = move || format!("of the {} bars with x and z up to n", grouped(page.read(bars_in_all)));
    let open = move || link("button", "Open it as a game".into_any(), move || scene.game_link());
    let hide_path = move || {
        row([button("Hide the game’s path").on(move || {
            focus("#gasket-plot");
            page.change(|settings| settings.gasket.path = None);
        })])
    };
    group(
        "card stack after",
        [
            group(
                "",
                [
                    group(
                        "big",
                        [fact("Losing bars", readout("gasket-count", move || Reading::of(scene.count(), approx)))],
                    ),
                    prose("note", all),
                ],
            ),
            prose("", move || scene.chosen_words()),
            when(move || scene.chosen_bar().is_some(), open),
            when(
                move || page.read(|settings| settings.gasket.path.is_some()),
                move || {
                    group(
                        "stack",
                        [
                            note("On the game’s path, a filled dot is a losing bar and a hollow dot a winning one."),
                            hide_path(),
                        ],
                    )
                },
            ),
        ],
    )
}

pub fn view(page: Page) -> AnyView {
    let scene = Scene::new(page);
    let plot = move || {
        chart(
            page,
            "gasket-plot",
            "The losing bars",
            derived(move || scene.plot().map(|plot| Arc::new(plot) as SharedFigure)),
        )
        .waiting_for(scene.job)
        .orbiting(move || !scene.is_flat())
        .on_gesture("Drag or use the arrow keys to turn. Shift and arrows read points.", move |gesture, size| {
            scene.respond(gesture, size)
        })
        .view()
    };
    let guess = Guess::Typed("Losing bars", |text| typed::whole(text, 0..=u64::MAX).map(grouped));
    let answer = move || scene.count().map(|count| format!("There are *{}*.", approx(count))).unwrap_or_default();
    let controls = [
        group(
            "fields",
            [
                number(page, "n", "Size n", Slider::Count(1, 256)),
                number(page, "k", "Family k", Slider::Count(1, Position::MAX_K)),
            ],
        ),
        gated(page, move || view_buttons(scene)),
        guess_first(page, "How many of the bars with x and z up to n lose for the player to move?", guess, answer),
    ];
    group(
        "stack",
        [
            fixed_prose(
                "lede",
                "A chocolate bar is three numbers, {x,y,z}. Put a dot at every bar that loses for the player to move. What shape do the dots make?",
            ),
            group(
                "split around",
                [group("stack before", controls), gated(page, plot), gated(page, move || details(scene))],
            ),
            gated(page, move || why::view(page)),
        ],
    )
}
