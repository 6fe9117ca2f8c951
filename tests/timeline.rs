mod common;

use bittersweet::link::{BarSettings, Settings};
use bittersweet::puzzles::bar::Position;
use bittersweet::solved::Solved;
use bittersweet::timeline::Timeline;
use common::seeded;
use proptest::prelude::*;

fn opened(query: &str) -> (BarSettings, Timeline) {
    let bar = Settings::from_link(&format!("#/bar?{query}")).0.bar;
    let timeline = Timeline::new(&bar);
    (bar, timeline)
}

#[test]
fn undo_and_redo_step_between_a_persons_turns() {
    for (query, counts) in [("", &[4, 2, 0][..]), ("first=other", &[3, 1]), ("opponent=human", &[4, 3, 2, 1, 0])] {
        let (mut bar, mut timeline) = opened(&format!("moves=x4,x3,z5,z4,y1&{query}"));
        let whole = bar.clone();
        let undone: Vec<_> = std::iter::from_fn(|| timeline.undo(&mut bar).then(|| bar.game.cuts().len())).collect();
        assert_eq!(undone, counts);
        assert_eq!(std::iter::from_fn(|| timeline.redo(&mut bar).then_some(())).count(), counts.len());
        assert_eq!(bar, whole);
    }
}

#[test]
fn new_game_can_be_undone_and_another_cut_ends_redo() {
    let (mut bar, mut timeline) = opened("challenge=8&moves=x3,z2");
    let before = bar.clone();
    timeline.new_game(&mut bar, Position::new(1, 3, 3, 4).unwrap());
    assert!(timeline.undo(&mut bar));
    assert_eq!(bar, before);
    bar.game.play(bar.game.position().cuts().next().unwrap()).unwrap();
    assert!(!timeline.redo(&mut bar));
}

#[test]
fn redo_returns_to_a_jump_beyond_where_a_game_was_left() {
    let (mut bar, mut timeline) = opened("moves=x4,x3,z5,z4");
    timeline.undo(&mut bar);
    timeline.new_game(&mut bar, Position::new(1, 3, 3, 4).unwrap());
    timeline.undo(&mut bar);
    timeline.jump(&mut bar, 4);
    assert!(timeline.undo(&mut bar) && timeline.redo(&mut bar));
    assert_eq!(bar, opened("moves=x4,x3,z5,z4").0);
}

#[test]
fn a_new_set_up_leaves_nothing_to_redo_and_can_be_undone() {
    for (key, text, cuts) in [("first", "other", 0), ("moves", "x4", 1), ("moves", "z1", 1), ("start", "3,3,3", 0)] {
        let mut settings = Settings::from_link("#/bar?moves=x4,x3,z5,z4").0;
        let mut timeline = Timeline::new(&settings.bar);
        timeline.undo(&mut settings.bar);
        let mut bar = settings.with(key, text).unwrap().bar;
        assert!(!timeline.redo(&mut bar), "{key}");
        assert_eq!(timeline.line().cuts().len(), cuts);
        timeline.jump(&mut bar, 0);
        assert!(timeline.undo(&mut bar));
        assert_eq!(bar, settings.bar);
    }
}

#[test]
fn a_restart_keeps_the_challenge_and_can_be_undone() {
    let (mut bar, mut timeline) = opened("challenge=8&moves=x3,z2");
    let before = bar.clone();
    timeline.restart(&mut bar);
    assert_eq!(bar, opened("challenge=8").0);
    assert!(!timeline.redo(&mut bar));
    assert!(timeline.undo(&mut bar));
    assert_eq!(bar, before);
}

#[test]
fn progress_survives_damage_and_spares_a_later_format() {
    let mut solved = Solved::read("v1:2,oops,99");
    solved.add(5);
    solved.add(2);
    assert_eq!(solved.written().unwrap(), "v1:2,99,5");
    assert_eq!(Solved::read("{\"a\":"), Solved::default());
    assert_eq!(Solved::read("v2:anything").written(), None);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn undo_then_redo_changes_nothing(
        query in "(opponent=human|first=other)?",
        actions in prop::collection::vec((0..8, 0..100usize), 0..30),
    ) {
        let (mut bar, mut timeline) = opened(&query);
        for (action, pick) in actions {
            match action {
                0 => timeline.new_game(&mut bar, Position::fitted(1, [pick as u32 % 9, 4, 5])),
                1 => drop(timeline.undo(&mut bar)),
                2 => drop(timeline.redo(&mut bar)),
                _ => {
                    // A person's cut, and the computer's reply.
                    for _ in 0..2 {
                        let cuts: Vec<_> = bar.game.position().cuts().collect();
                        let Some(&cut) = cuts.get(pick % cuts.len().max(1)) else { break };
                        bar.game.play(cut).unwrap();
                        timeline.follow(&bar);
                        if bar.is_person(bar.to_move()) {
                            break;
                        }
                    }
                }
            }
            let (mut copy, mut steps) = (bar.clone(), timeline.clone());
            if steps.undo(&mut copy) {
                prop_assert!(steps.redo(&mut copy));
                prop_assert_eq!(&copy, &bar);
            }
        }
    }
}
