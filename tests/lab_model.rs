mod common;

use bittersweet::figures::cubes::Cubes;
use bittersweet::game::session::{GameAction, Phase};
use bittersweet::game::setup::Side;
use bittersweet::jobs::lab::{Chunk, LabQuery, Layout, Plane, SliceOf, Suggest, Survey, TableCache, WholeCsv};
use bittersweet::link::{Problem, typed};
use bittersweet::model::Model;
use bittersweet::pages::bar::proof_link;
use bittersweet::pages::lab::gallery::{ClaimStanding, GALLERY};
use bittersweet::pages::lab::latex;
use bittersweet::pages::lab::map::{Colouring, SliceMap};
use bittersweet::pages::lab::model::{Action, LabModel, Slot};
use bittersweet::pages::lab::moves::aimed_option;
use bittersweet::pages::lab::proof::{Walk, example};
use bittersweet::pages::lab::settings::{Colour, GameKind};
use bittersweet::puzzles::bar::game::Playable;
use bittersweet::puzzles::bar::{self, Axis, Cut};
use bittersweet::puzzles::lab::Play;
use bittersweet::puzzles::lab::played::Move;
use bittersweet::puzzles::lab::scan::Blame;
use bittersweet::puzzles::prover::Verdict;
use common::drawing::Picture;
use common::*;
use proptest::prelude::*;
use std::sync::Arc;

fn lab(keys: &str, actions: impl IntoIterator<Item = Action>) -> LabModel {
    after(&format!("#/lab?{keys}"), actions)
}

fn typing(slot: Slot, text: &str) -> Action {
    Action::Type(slot, text.into())
}

fn ask<T: LabQuery>(model: &LabModel, query: T) -> T::Finding {
    let Chunk::Found(finding) = TableCache::default().work(model.experiment(), &query) else {
        panic!("it takes one chunk")
    };
    finding
}

/// Does what the page does with a search that finds no value.
fn settle(model: &mut LabModel) {
    let search = |model: &LabModel| Some(TableCache::default().work(model.experiment(), &model.settings().test()?));
    while let Some(Chunk::Found(Err(blame))) = search(model) {
        model.apply(match blame {
            Blame::Claim(undefined) => Action::Reject(Slot::Claim, undefined),
            Blame::Where(undefined) => Action::Reject(Slot::Where, undefined),
        });
    }
}

fn objection(model: &LabModel, slot: Slot) -> String {
    model.draft(slot).map(|draft| draft.refusal.message(draft.refusal.key)).unwrap_or_default()
}

#[test]
fn a_bare_link_is_the_gallerys_first_and_a_plus_is_a_plus() {
    assert_eq!(
        opened::<LabModel>("#/lab").link(),
        "#/lab?shape=(x+z)/3&n=16&claim=P%20iff%20x%20xor%20y%20xor%20z%20=%200&slice=x12"
    );
    assert_eq!(lab("n=32", []).link(), "#/lab?shape=(x+z)/3");
    assert_eq!(
        lab("shape=2**z%2Bx&n=4&where=x%252>0&colour=g", []).link(),
        "#/lab?shape=2%2A%2Az+x&n=4&where=x%20mod%202%20%3E%200&colour=G"
    );
}

#[test]
fn every_exhibit_is_what_the_gallery_says_it_is() {
    for exhibit in GALLERY {
        let model = lab(exhibit.keys, []);
        let settings = model.settings();
        let keys = exhibit.keys;
        let report = settings.test().map(|test| ask(&model, test).unwrap().report);
        assert!(
            report
                .as_ref()
                .is_none_or(|it| it.checked > 0 && (it.failures == 0 || exhibit.standing == ClaimStanding::Trap)),
            "{keys}"
        );
        match (exhibit.standing, settings.question().prove().verdict) {
            (ClaimStanding::Published | ClaimStanding::ProvedHere | ClaimStanding::Heaps, Verdict::Proved(_))
            | (ClaimStanding::Trap, Verdict::False(_))
            | (ClaimStanding::Outside, Verdict::Outside(..)) => assert!(report.is_some(), "{keys}"),
            (ClaimStanding::Open | ClaimStanding::Heaps, Verdict::Unknown(_)) => assert!(report.is_none(), "{keys}"),
            wrong => panic!("{keys}: {wrong:?}"),
        }
    }
}

#[test]
fn a_proof_is_in_the_link_until_the_experiment_changes() {
    let proving = |action| lab("shape=x+z&n=8&claim=P&prove=on", [action]).link().contains("prove=on");
    let shape = typing(Slot::Shape, "z");
    let claim = typing(Slot::Claim, "N");
    let only_where = typing(Slot::Where, "x = 0");
    for change in [shape, claim, only_where, Action::SetN(9), Action::SetPlay(Play::Pass), Action::SetProve(false)] {
        assert!(!proving(change.clone()), "{change:?}");
    }
    for other in
        [typing(Slot::Claim, " p"), typing(Slot::Shape, "x^2"), typing(Slot::Colour, "x"), Action::Pick([1, 1, 1])]
    {
        assert!(proving(other.clone()), "{other:?}");
    }
}

#[test]
fn each_odd_familys_link_leads_to_a_proof_that_reads_any_typed_bar() {
    let proved = |k| {
        let link = proof_link(bar::formula::ClosedForm::of(k).unwrap(), k);
        let settings = opened::<LabModel>(&link).settings();
        let answer = settings.question().prove();
        assert!(settings.prove && matches!(answer.verdict, Verdict::Proved(_)) && answer.mona_script.is_some(), "{k}");
        answer.p_positions.unwrap()
    };
    let positions = Vec::from_iter((1..=bar::Position::MAX_K).step_by(2).map(proved));
    let outcome = |text: &str| Walk::of(text, &positions[0], &positions[0].outcomes()).map(|walk| walk.is_losing);
    let huge = "123456789012345678901234567890";
    assert_eq!(
        [format!("{huge}, 0, {huge}"), format!("{{{huge};1;{huge}}}")].map(|text| outcome(&text)),
        [Ok(true), Ok(false)]
    );
    assert_eq!(["２　１　１", "(1e3, 0, 10^3)", &example(&positions[0])].map(outcome), [Ok(true), Ok(true), Ok(true)]);
    for (text, cause) in [
        ("1, 3, 1", "no position"),
        ("1, 2", "three whole"),
        ("-1 0 1", "three whole"),
        (&format!("{huge}{huge} 0 0"), "40 digits"),
    ] {
        assert!(outcome(text).unwrap_err().contains(cause), "{text}");
    }
}

#[test]
fn suggest_offers_only_a_formula_that_fits_and_colours_fit_their_slice() {
    for (keys, fits) in
        [("shape=x+z", true), ("shape=(x+z)/3&play=misere", true), ("shape=(x+z)/2", false), ("shape=z/3", false)]
    {
        let model = lab(&format!("{keys}&n=16"), []);
        assert_eq!(ask(&model, Suggest).unwrap().fits(ask(&model, Survey).p_positions.len()), fits, "{keys}");
    }
    let colour = Some(bittersweet::puzzles::lab::Formula::expression("x+z").unwrap());
    let slice = ask(
        &lab("shape=0&n=16", []),
        SliceOf { layout: Layout::Plane(Plane { axis: Axis::X, at: 0 }), test: None, colour },
    );
    assert_eq!((slice.greatest_value(), slice.colour_range()), (16, Some([0.0, 16.0])));
}

#[test]
fn each_refusal_names_its_cause_and_leaves_the_experiment() {
    for (slot, text, cause) in [
        (Slot::Shape, "x^2", "At character 2, “^”: this could be a power or XOR. Write ** for a power, or xor."),
        (Slot::Shape, "z-1", "negative, and this one is below 0 at x = 0, z = 0"),
        (Slot::Shape, "max(0,4-x)", "from x = 0, z = 0 to x = 1, z = 0"),
        (Slot::Shape, "xz", "largest n that fits is 32"),
        (Slot::Shape, "z/x", "divides by zero, first at x = 0, z = 0"),
        (Slot::Shape, " ", "empty"),
        (Slot::Claim, "x xor y", "true or false is needed"),
        (Slot::Claim, "G/(x-3) >= 0", "“claim” was not taken. It divides by zero, first at {3,0,0}."),
        (Slot::Where, "z/2 xor 1 = 0", "“where” was not taken. It takes the bits of a fraction, first at {0,0,1}."),
        (Slot::Colour, "foo", "no such name"),
    ] {
        let mut model = lab("shape=x+z&n=40&claim=P", []);
        let link = model.link();
        model.apply(typing(slot, text));
        settle(&mut model);
        assert!(objection(&model, slot).contains(cause), "{}", objection(&model, slot));
        assert_eq!((model.link(), model.draft(slot).unwrap().text.is_empty()), (link, false));
    }
}

#[test]
fn a_refused_text_comes_into_force_once_its_cause_has_gone() {
    let mut model = lab("shape=z&n=40", [typing(Slot::Shape, "xz"), typing(Slot::Claim, "G/x >= 0")]);
    settle(&mut model);
    [Action::SetN(8), typing(Slot::Where, "x > 0")].into_iter().for_each(|action| model.apply(action));
    settle(&mut model);
    assert_eq!(Slot::ALL.map(|slot| model.text(slot)), ["x*z", "G/x >= 0", "x > 0", "", ""]);

    model.apply(typing(Slot::Where, "x >= 0"));
    settle(&mut model);
    assert_eq!(
        (model.text(Slot::Where).as_str(), objection(&model, Slot::Where).contains("“claim” was not")),
        ("x > 0", true)
    );

    let mut model = lab("claim=G = 0&colour=G-x", [Action::SetPlay(Play::Misere)]);
    assert!(
        objection(&model, Slot::Claim).contains("no Grundy value") && model.settings().colouring() == Colour::Outcome
    );
    model.apply(Action::SetPlay(Play::Pass));
    assert_eq!([Slot::Claim, Slot::Colour].map(|slot| model.text(slot)), ["G = 0", "G-x"]);
}

#[test]
fn a_link_keeps_what_it_can() {
    for (keys, kept, cause) in [
        ("shape=2**x&claim=P", "shape=2%2A%2Ax&n=10&claim=P", "largest n that fits is 10. That is used instead."),
        ("shape=x-z&n=5", "shape=(x+z)/3&n=5", "negative"),
        ("shape=z&n=257", "shape=z", "1 to 256"),
        ("shape=z&play=misere&claim=G=0&where=P", "shape=z&play=misere&where=P", "no Grundy value"),
        ("shape=z/2&slice=y17", "shape=z/2", "y goes up to 16"),
        ("shape=z&n=2&start=41,0,0", "shape=z&n=2", "too large to play"),
        ("shape=z&start=1,5,4", "shape=z", "y is at most 4"),
        ("shape=z&start=1,1,1&moves=x0,pass", "shape=z&start=1,1,1&moves=x0", "pass"),
        (
            "shape=z&play=pass&start=1,1,1&moves=pass,pass",
            "shape=z&play=pass&start=1,1,1&moves=pass",
            "Move 2 is a pass",
        ),
    ] {
        let mut model = lab("", []);
        let messages: String = follow(&mut model, &format!("#/lab?{keys}")).iter().map(Problem::message).collect();
        assert_eq!((model.link(), messages.contains(cause)), (format!("#/lab?{kept}"), true), "{messages}");
    }
}

#[test]
fn the_slice_follows_the_table_and_the_pick() {
    assert_eq!(lab("slice=z 12", [Action::SetN(5)]).settings().plane, Plane { axis: Axis::Z, at: 5 });
    assert_eq!(
        lab("n=9", [Action::Pick([7, 2, 4]), Action::SetAxis(Axis::Y)]).settings().plane,
        Plane { axis: Axis::Y, at: 2 }
    );
}

#[test]
fn a_link_that_only_opens_or_closes_a_game_keeps_the_rest() {
    let mut model = lab("n=9", [Action::Pick([7, 2, 4]), typing(Slot::Claim, "x^")]);
    for (keys, has_game) in [("&start=7,2,4", true), ("", false)] {
        follow(&mut model, &format!("#/lab?n=9&slice=x7{keys}"));
        assert_eq!(
            (model.picked(), model.draft(Slot::Claim).is_some(), model.game().is_some()),
            (Some([7, 2, 4]), true, has_game)
        );
    }
}

#[test]
fn a_game_is_won_by_its_own_rule_whatever_n_is() {
    let cut = |name: &str| Action::Game(GameAction::Cut(typed::cuts(name).remove(0).unwrap().into()));
    for (play, winner) in [("normal", Side::You), ("pass", Side::You), ("misere", Side::Other)] {
        let model = lab(&format!("shape=2z&n=1&play={play}&start=0,80,40"), [cut("z0")]);
        assert_eq!(model.game().unwrap().phase(), Phase::Won(winner));
    }
    let model =
        lab("shape=0&play=pass&start=1,0,1&opponent=perfect&first=other", [GameAction::Proceed; 2].map(Action::Game));
    assert_eq!(model.setup().unwrap().game.cuts(), [Move::Pass]);
}

#[test]
fn the_map_its_latex_and_the_csv_hold_the_table() {
    let model = lab("shape=z&n=2&claim=G = y xor z", []);
    let layout = model.layout();
    let experiment = model.experiment().clone();
    let slice = Arc::new(ask(&model, SliceOf { layout, test: model.settings().test(), colour: None }));
    let map = SliceMap { experiment, layout, slice, colouring: Colouring::Grundy(6), picked: None };
    let rows = [
        r"2 &  &  & $\underline{\mathrm{3}}$ \\",
        r"1 &  & $\underline{\mathrm{2}}$ & $\underline{\mathrm{1}}$ \\",
        r"0 & $\mathbf{0}$ & $\mathrm{1}$ & $\mathrm{2}$ \\",
        "\\hline",
        "$y/z$ & 0 & 1 & 2 \\\\",
    ];
    assert_eq!(Vec::from_iter(latex::table(&map).lines().skip(3).take(5)), rows);
    assert!(Picture::of(&map).says("claim fails") && Picture::of(&map).raster().width == 3);
    assert_eq!(
        Vec::from_iter(ask(&model, WholeCsv).lines().take(4)),
        ["x,y,z,grundy,outcome", "0,0,0,0,P", "0,0,1,1,N", "0,1,1,2,N"]
    );
}

#[test]
fn a_large_map_is_cut_into_latex_tables_that_hold_each_bar_once() {
    let model = lab("shape=x+z&n=40&slice=x40", []);
    let layout = model.layout();
    let experiment = model.experiment().clone();
    let slice = Arc::new(ask(&model, SliceOf { layout, test: None, colour: None }));
    let bars = slice.bars.len();
    let map = SliceMap { experiment, layout, slice, colouring: Colouring::Outcome, picked: None };
    let text = latex::table(&map);
    assert!(latex::fits(&map) && text.matches(r"\math").count() == bars);
    assert!(
        text.split(r"\begin").all(|table| table.lines().count() < 48)
            && text.lines().all(|line| line.matches('&').count() <= 16)
    );
}

#[test]
fn cubes_show_every_face_once_and_each_handle_means_its_own_groove() {
    for keys in ["shape=(x+z)/2&start=6,5,5", "shape=3&start=2,3,0", "shape=xz&start=3,9,4", "shape=0&start=0,0,4"] {
        let bar = lab(keys, []).setup().unwrap().game.start();
        let cubes = Cubes { shape: Arc::new(bar.shape().unwrap().clone()), counts: bar.counts() };
        let [x, y, z] = bar.counts();
        let seen = |axis| cubes.faces().iter().filter(|face| face.axis == axis).count() as u32;
        let fronts = [
            (0..=z).map(|w| bar.shape().unwrap().height(x, w).unwrap() + 1).sum(),
            (0..=x).map(|u| bar.shape().unwrap().height(u, z).unwrap() + 1).sum::<u32>(),
        ];
        assert_eq!(Axis::ALL.map(seen), [fronts[0], (x + 1) * (z + 1), fronts[1]]);
        for cut in Cut::all([x, y, z]) {
            let aim = cubes.aim(cubes.handle(cut), 0.5).unwrap();
            assert!(aim.cut == cut && aim.margin > 0.3, "{keys} {cut} {aim:?}");
            assert_eq!(cubes.counts_after(cut), bar.after(cut.into()).unwrap().counts());
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn after_any_actions_the_link_holds_the_experiment(actions in prop::collection::vec(common::actions::lab(), 0..30)) {
        let mut model = lab("n=8", []);
        for action in actions {
            model.apply(action);
            settle(&mut model);
            assert_link_restores(&model);
            prop_assert!(model.picked().is_none_or(|bar| model.positions().contains(bar)));
        }
    }
}

#[test]
fn a_games_link_keeps_what_it_can() {
    for (keys, kept, cause) in [
        ("game=x'<x&shape=z", "shape=(x+z)/3", "both"),
        ("game=x'<x&play=pass", "game=x'%20%3C%20x", "misere"),
        ("game=x'<x;y'<y&n=201", "game=x'%20%3C%20x;%20y'%20%3C%20y", "1 to 200"),
        ("game=x'<x&start=5,0,0&moves=3,0,0;4,0,0", "game=x'%20%3C%20x&start=5,0,0&moves=3,0,0", "Move 2"),
    ] {
        let mut model = lab("", []);
        let messages: String = follow(&mut model, &format!("#/lab?{keys}")).iter().map(Problem::message).collect();
        assert_eq!((model.link(), messages.contains(cause)), (format!("#/lab?{kept}"), true), "{messages}");
    }
}

#[test]
fn moves_are_read_as_people_type_them_and_a_slip_loses_nothing() {
    let typed = |text: &str| lab("game=x'<x", [typing(Slot::Game, text)]);
    let clean = typed("x' < x <= 2x'; y' < y").link();
    for text in ["x’<x≤2x’\r\ny′<y\n", "  X'<X<=2X';;y‘<y;", "ｘ＇＜ｘ≦２ｘ＇；ｙ＇＜ｙ"] {
        assert_eq!(typed(text).link(), clean, "{text}");
    }
    for text in ["x < 3", "x' < x and P", "x'' < x", ""] {
        let model = typed(text);
        assert_eq!((model.link(), model.draft(Slot::Game).unwrap().text), (typed("x'<x").link(), text.into()));
    }
}

#[test]
fn each_kind_of_game_is_as_it_was_left() {
    let mut model = lab("shape=z/2&claim=P", [Action::SetKind(GameKind::Heaps), typing(Slot::Game, "x' = x-2")]);
    let heaps = model.link();
    model.apply(Action::SetKind(GameKind::Bar));
    assert_eq!(model.link(), "#/lab?shape=z/2&claim=P");
    let mut model = reloaded(&model);
    model.apply(Action::SetKind(GameKind::Heaps));
    assert_eq!(model.link(), heaps);
}

#[test]
fn a_heap_goes_as_near_to_the_wanted_size_as_a_move_allows() {
    let take = [[6, 0, 0], [7, 0, 0], [9, 0, 0]];
    let aimed = |aim, wanted| aimed_option(&take, [10, 0, 0], aim, 0, wanted);
    assert_eq!([aimed(None, 9), aimed(Some([9, 0, 0]), 8), aimed(None, 0)], [take[2], take[1], take[0]].map(Some));
    assert_eq!(aimed(Some([9, 0, 0]), 10), None);
    let wythoff = bittersweet::puzzles::lab::HeapGame::new("x' < x; y' < y; x-x' = y-y' > 0").unwrap();
    assert_eq!(aimed_option(&wythoff.options([4, 5, 0]), [4, 5, 0], Some([2, 5, 0]), 1, 3), Some([2, 3, 0]));
}
