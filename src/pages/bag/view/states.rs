use crate::puzzles::bag::Rule;
use crate::puzzles::bag::odds::States;
use crate::t;
use crate::text::percent;
use leptos::prelude::*;

const EATING: [&str; 4] =
    ["M128 52L86 124", "M232 52L274 124", "M52 174c-14 34 54 34 40 2", "M268 174c-14 34 54 34 40 2"];

/// The three states with their chances, and the draws that lead from one to another.
#[component]
pub fn StateDiagram(#[prop(into)] rule: Signal<Rule>, #[prop(into)] chances: Signal<Option<States>>) -> impl IntoView {
    let state = move |name: String, at: &'static str, part: fn(States) -> f64| {
        let chance = move || chances.get().map_or("…".into(), |chances| percent(part(chances), 2));
        view! {
            <g transform=format!("translate({at})")>
                <rect x="-62" y="-23" width="124" height="46" rx="12" />
                <text y="-4">{name}</text>
                <text class="count" y="14" prop:textContent=chance></text>
            </g>
        }
    };
    let putting_back = move |index: usize| {
        let path = move || match rule.get() {
            Rule::Match => ["M136 142H222", "M224 160H138"][index],
            Rule::Restart => ["M118 126L160 54", "M242 126L200 54"][index],
        };
        view! { <path class="back" d=path marker-end="url(#arrowhead)" /> }
    };
    view! {
        <svg
            class="diagram"
            viewBox="0 0 360 246"
            role="img"
            aria-label=move || t!("bag-diagram", rule = rule.get().to_string())
        >
            <marker id="arrowhead" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto">
                <path class="head" d="M0 0L8 4L0 8z" />
            </marker>
            {EATING.map(|path| view! { <path d=path marker-end="url(#arrowhead)" /> })}
            {[0, 1].map(putting_back)}
            {state(t!("bag-state-p"), "180 28", |chances| chances.nothing_to_match)}
            {state(t!("bag-state-m"), "72 151", |chances| chances.milk_to_match)}
            {state(t!("bag-state-d"), "288 151", |chances| chances.dark_to_match)}
            {[(70, 88), (72, 216)]
                .map(|(x, y)| {
                    view! {
                        <text x=x y=y>
                            {t!("bag-eat-milk")}
                        </text>
                    }
                })}
            {[(292, 88), (288, 216)]
                .map(|(x, y)| {
                    view! {
                        <text x=x y=y>
                            {t!("bag-eat-dark")}
                        </text>
                    }
                })}
            <text x="180" y="240">
                {t!("bag-diagram-legend")}
            </text>
        </svg>
    }
}
