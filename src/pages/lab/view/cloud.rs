//! The P-positions as a cloud that turns and flattens.

use super::Lab;
use super::findings::Findings;
use crate::components::hooks::{Display, use_animation};
use crate::components::{Button, Chart, ViewChange};
use crate::figures::cloud_plot::{CloudPlot, Subject};
use crate::pages::lab::map::{file_stem, short_rules};
use crate::pages::lab::model::{Action, CloudView, LabModel};
use crate::pages::lab::positions::Positions;
use crate::plot::Cloud;
use crate::t;
use leptos::prelude::*;
use std::sync::Arc;

#[component]
pub fn LosingCloud(store: Lab, findings: Findings) -> impl IntoView {
    let seen = store.select(LabModel::cloud_view);
    let reduces_motion = Display::expect().reduces_motion;
    let change = move |change: &dyn Fn(&mut CloudView)| {
        let mut seen = seen.get();
        change(&mut seen);
        store.dispatch(Action::SetCloudView(seen));
    };
    let turn = move |seconds| {
        change(&|seen| seen.camera.approach(seen.is_flat, if reduces_motion.get() { f64::INFINITY } else { seconds }))
    };
    use_animation(Memo::new(move |_| !seen.get().camera.has_reached(seen.get().is_flat)), Callback::new(turn));
    let points = Memo::new(move |_| {
        let census = findings.census.latest.get().filter(|census| Positions::is_solid(&census.experiment.ruleset))?;
        let points = census.finding.p_positions.to_vec();
        let shape = short_rules(&census.experiment.ruleset);
        let n = census.experiment.n;
        let subject = Subject::Named {
            title: t!("lab-cloud-title", shape = &shape, n = n),
            summary: t!("lab-cloud-summary", count = points.len(), shape = shape, n = n),
            file_name: format!("lab-p-positions-{}", file_stem(&census.experiment)),
        };
        Some((Arc::new(Cloud::new(points, n)), subject))
    });
    let figure = Signal::derive(move || {
        let (cloud, subject) = points.get()?;
        let chosen = findings.marked.get().map(|bar| bar.map(|count| count as u16));
        Some(CloudPlot { chosen, ..CloudPlot::new(cloud, seen.get().camera, subject) })
    });
    let on_motion = move |motion| match (motion, figure.get()) {
        (ViewChange::Drag { by, size, .. }, _) => {
            change(&|seen| seen.is_flat = seen.camera.pull(seen.is_flat, by, size))
        }
        (ViewChange::Zoom { factor, about, size }, Some(figure)) => {
            change(&|seen| seen.camera.magnify(factor, figure.zoom_centre(size, about)))
        }
        (ViewChange::Zoom { .. }, None) => {}
    };
    view! {
        <Chart
            id="lab-cloud"
            name=t!("lab-cloud")
            hint=t!("gasket-hint")
            figure
            has_camera=true
            holds_touch=move || seen.get().camera.is_zoomed_in()
            on_pick=store.on(|point: [u16; 3]| Action::Pick(point.map(u32::from)))
            on_motion
        >
            <div class="row">
                <Button
                    label=move || if seen.get().is_flat { t!("gasket-back") } else { t!("lab-flatten") }
                    on_press=move || change(&|seen| seen.is_flat ^= true)
                />
                <Button label=t!("gasket-reset") on_press=move || change(&|seen| seen.camera.reset()) />
            </div>
        </Chart>
    }
}
