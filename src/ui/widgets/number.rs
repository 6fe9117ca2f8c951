//! The control for a typed key: a text box, a slider, and the message for a value that is refused.

use crate::browser::find;
use crate::ui::prelude::*;
use bittersweet::link::typed;
use leptos::ev::KeyboardEvent;
use leptos::html::Input;

#[derive(Clone, Copy, PartialEq)]
pub enum Slider {
    None,
    /// Whole numbers from the first to the second.
    Count(u32, u32),
    /// 0 to 1, in hundredths.
    Share,
    /// 0.01 to 100, in steps that grow with the value.
    Speed,
}

/// In hundredths.
fn speeds() -> Vec<u32> {
    let stretches = [(1, 10, 1), (10, 100, 5), (100, 300, 10), (300, 1_000, 50), (1_000, 10_001, 500)];
    stretches.into_iter().flat_map(|(from, to, step)| (from..to).step_by(step)).collect()
}

/// The index of the stop nearest to a value.
pub fn nearest_stop(stops: &[u32], value: f64) -> usize {
    let gap = |index: &usize| (f64::from(stops[*index]) - value).abs();
    (0..stops.len()).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(0)
}

impl Slider {
    /// The least and greatest positions, and the step.
    fn range(self) -> (u32, u32, &'static str) {
        match self {
            Self::Count(least, most) => (least, most, "1"),
            Self::Speed => (0, speeds().len() as u32 - 1, "1"),
            Self::Share | Self::None => (0, 1, "0.01"),
        }
    }

    fn position(self, text: &str) -> String {
        let value = || typed::rate(text, 0.into()..=100.into()).map_or(0.0, |value| value.to_f64());
        match self {
            Self::Speed => nearest_stop(&speeds(), value() * 100.0).to_string(),
            Self::Share => rounded(value(), 2),
            _ => text.into(),
        }
    }

    fn text(self, position: String) -> String {
        match self {
            Self::Speed => format!("{}/100", speeds().get(position.parse().unwrap_or(0usize)).unwrap_or(&100)),
            _ => position,
        }
    }
}

/// `slide` gets the new position. The thumb then goes to `position`, so it springs back if that did not change.
pub fn range_input(
    name: &'static str,
    label: &'static str,
    (least, most, step): (u32, u32, &'static str),
    position: Memo<String>,
    spoken: Memo<String>,
    slide: Box<dyn Fn(String)>,
) -> AnyView {
    let input = NodeRef::<Input>::new();
    // Set once the range is in place: a value set earlier would be clamped to the default one.
    let settle = move || input.get().into_iter().for_each(|input| input.set_value(&position.read()));
    effect(settle);
    view! {
        <input
            type="range"
            name=name
            aria-label=label
            min=least.to_string()
            max=most.to_string()
            step=step
            aria-valuetext=move || spoken.get()
            node_ref=input
            on:input=move |event| {
                slide(event_target_value(&event));
                untrack(settle);
            }
        />
    }
    .into_any()
}

pub fn number(page: Page, key: &'static str, label: &'static str, slider: Slider) -> AnyView {
    let value = memo(move || page.read(|settings| settings.get(key)));
    let (problem, input) = (RwSignal::new(String::new()), NodeRef::<Input>::new());
    let show_value = move || {
        input.get().into_iter().for_each(|input| input.set_value(&value.read()));
        problem.set(String::new());
    };
    effect(show_value);
    let commit = move |text: String| match page.set(key, &text) {
        _ if problem.is_disposed() || page.settings.is_disposed() => {}
        Ok(()) => untrack(show_value),
        Err(message) => problem.set(message),
    };
    // Another setting can change the reason for a refusal, or end it. A refused value still never takes effect.
    effect(move || {
        page.settings.track();
        if !problem.read_untracked().is_empty() && find(&format!("#{key}-box:focus")).is_none() {
            let text = input.get_untracked().map(|input| input.value()).unwrap_or_default();
            match page.snapshot().with(key, &text) {
                Ok(_) => untrack(show_value),
                Err(message) => problem.set(message),
            }
        }
    });
    let enter = move |text: String| {
        let before = problem.get_untracked();
        commit(text);
        // An alert whose words stay the same is not spoken again.
        if !before.is_empty() && before == problem.get_untracked() {
            announce(&before);
        }
    };
    let range = (slider != Slider::None).then(|| {
        let position = memo(move || slider.position(&value.read()));
        range_input(
            key,
            label,
            slider.range(),
            position,
            value,
            Box::new(move |position| commit(slider.text(position))),
        )
    });
    let has_problem = move || !problem.read().is_empty();
    let (box_id, problem_id) = (format!("{key}-box"), format!("{key}-problem"));
    view! {
        <div class=if slider == Slider::None { "field plain" } else { "field" }>
            <label for=box_id.clone()>{label}</label>
            {range.unwrap_or_else(|| ().into_any())}
            <input
                type="text"
                id=box_id
                name=key
                inputmode=if matches!(key, "start" | "moves") { "text" } else { "decimal" }
                autocomplete="off"
                spellcheck="false"
                aria-describedby=problem_id.clone()
                aria-invalid=move || has_problem().to_string()
                node_ref=input
                on:change=move |event| commit(event_target_value(&event))
                on:keydown=move |event: KeyboardEvent| match event.key().as_str() {
                    "Enter" => enter(event_target_value(&event)),
                    "Escape" => untrack(show_value),
                    _ => {}
                }
            />
            <div id=problem_id>{when(has_problem, move || alert(move || problem.get()))}</div>
        </div>
    }
    .into_any()
}
