//! What a screen reader hears of a step: who cut and what they left, and then the reply.

use crate::components::Announcer;
use crate::components::hooks::{on_change, use_at_pauses};
use crate::pages::learn::scene::{Access, BarScene, Mover, Scene};
use crate::t;
use crate::text::Html;
use leptos::prelude::*;

fn bar_in_words(scene: &BarScene) -> String {
    let [x, y, z] = scene.game.position().counts();
    let who = match (scene.game.cuts().len(), scene.to_move) {
        (0, _) => "nobody",
        (cuts, Some(_)) if scene.access == Access::Look => ["second", "first"][cuts % 2],
        (_, Some(Mover::You)) => "computer",
        _ => "you",
    };
    t!("learn-said-bar", who = who, x = x, y = y, z = z)
}

pub fn narrate(scene: Memo<Scene>, reply: Memo<Option<Html>>) {
    let announcer = Announcer::expect();
    let bar = move || if let Scene::Bar(scene) = &*scene.read() { Some(bar_in_words(scene)) } else { None };
    let news = use_at_pauses(Signal::derive(move || [bar(), reply.get().map(|reply| reply.to_text())]));
    let mut last = news.get_untracked();
    let tell = move |news: [Option<String>; 2]| {
        let changed = news.iter().zip(&last).filter(|(new, old)| new != old).filter_map(|(new, _)| new.clone());
        changed.for_each(|words| announcer.say(words));
        last = news;
    };
    on_change(move || news.get(), tell);
}
