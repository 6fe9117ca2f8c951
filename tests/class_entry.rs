//! Pupils' results as they are typed and pasted, from the box to the pool.

mod common;

use bittersweet::link::complaints;
use bittersweet::link::typed::ParseError;
use bittersweet::model::Model;
use bittersweet::pages::class::entry::MAX_PASTE;
use bittersweet::pages::class::import::{MAX_COLUMNS, MAX_ROWS, Need, Role, WhyLeftOut, taken};
use bittersweet::pages::class::model::{Action, ClassModel};
use bittersweet::pages::class::results::{MAX_BAGS, MAX_PUPILS, pooled, written};
use bittersweet::puzzles::bag::estimate::Tally;
use common::*;
use proptest::prelude::*;

fn list(results: &[Tally]) -> String {
    Vec::from_iter(results.iter().copied().map(written)).join(" ")
}

fn entered(text: &str, then: impl IntoIterator<Item = Action>) -> ClassModel {
    after("#/class", [Action::Type(text.into()), Action::Add].into_iter().chain(then))
}

fn flaws(class: &ClassModel) -> Vec<ParseError> {
    class.refused().iter().map(|(_, error)| *error).collect()
}

fn reasons(class: &ClassModel) -> Vec<Option<WhyLeftOut>> {
    class.import_rows().iter().map(|row| row.left_out).collect()
}

/// The results of a table, if the teacher confirms what is proposed.
#[track_caller]
fn imported(text: &str) -> String {
    let mut class = entered(text, [Action::Add, Action::LeaveBox]);
    assert!(class.results().is_empty() && class.import().is_some(), "{text:?} was not previewed");
    class.apply(Action::Import);
    list(class.results())
}

#[test]
fn a_result_is_the_same_however_it_is_typed() {
    let forms = "3/10| 3 / 10 |3 of 10|3 OUT OF 10|3 de 10|10袋中3|10袋中3袋|10分の3|Ann Lee: 3 of 10|３／１０|3,10|3;10|3 10|'3/10|=\"3/10\"";
    for text in forms.split('|') {
        assert_eq!(list(entered(text, []).results()), "3/10", "{text}");
    }
    assert_eq!(list(entered("1,000/2,000", []).results()), "1000/2000");
}

#[test]
fn whole_results_are_added_at_once() {
    for text in [
        "3/10\n0/10\n9/20",
        "3/10, 0/10, 9/20",
        "3/10\t0/10\t9/20",
        "3/10 0 of 10 9 out of 20",
        "3 / 10  0 / 10  9 / 20",
        "\u{feff}3 of 10\r\n\r\n0 de 10\r\n20袋中9袋\r\n",
    ] {
        assert_eq!(list(entered(text, []).results()), "3/10 0/10 9/20", "{text}");
    }
}

#[test]
fn a_bad_result_is_named_and_stays_in_the_box() {
    use ParseError::*;
    let dates = ["10-Mar", "Mar-10", "3 oct.", "3/10/2026", "2026-03-10", "10.03.2026", "3月10日", "46091"];
    let others = [
        ("11/10", MoreMilkThanBags),
        ("3", NoBags),
        ("30%", NoBags),
        ("0.3", NoBags),
        ("0,3", DecimalOrCounts),
        ("0/0", BagsOutOfRange(MAX_BAGS)),
        ("1/1000001", BagsOutOfRange(MAX_BAGS)),
        ("-3/10", NotAResult),
        ("absent", NotAResult),
    ];
    for (bad, error) in dates.map(|date| (date, Date)).into_iter().chain(others) {
        let class = entered(bad, []);
        assert_eq!((class.results(), class.draft(), flaws(&class)), (&[][..], bad, vec![error]));
        assert!(complaints(class.refused())[0].contains(bad));
    }
    let class = entered("3/10\n11/10\n6/10", []);
    assert_eq!((class.link().as_str(), class.draft()), ("#/class?results=3/10,6/10", "11/10"));
    let class = entered("3/10\n11/10\n6/10", [Action::Type("1/10".into()), Action::LeaveBox, Action::Add]);
    assert_eq!((list(class.results()).as_str(), class.draft()), ("3/10 6/10 1/10", ""));
}

#[test]
fn past_a_limit_a_paste_is_refused_and_kept() {
    for (text, error) in [
        ("1".repeat(MAX_PASTE + 1), ParseError::TooManyCharacters(MAX_PASTE)),
        (["A\t1\t2"; MAX_ROWS + 1].join("\n"), ParseError::TooManyRows(MAX_ROWS)),
        (["1"; MAX_COLUMNS + 1].join("\t"), ParseError::TooManyColumns(MAX_COLUMNS)),
    ] {
        let class = entered(&text, []);
        assert_eq!((flaws(&class), class.draft()), (vec![error], text.as_str()));
    }
    assert_eq!(flaws(&entered(&"1/2\n".repeat(MAX_PUPILS + 1), [])), [ParseError::ClassIsFull(MAX_PUPILS)]);
    let class = entered(&format!("Milk\tBags\n{}", "1\t2\n".repeat(MAX_PUPILS + 1)), []);
    assert_eq!(
        (taken(&class.import_rows()).len(), reasons(&class).pop()),
        (MAX_PUPILS, Some(Some(WhyLeftOut::NoRoom)))
    );
}

#[test]
fn every_reference_paste_gives_its_pool_or_asks() {
    let pastes = std::fs::read_to_string("tests/reference/pastes.json").unwrap();
    for paste in serde_json::from_str::<Vec<serde_json::Value>>(&pastes).unwrap() {
        let what = &paste["what"];
        let mut class = entered(paste["text"].as_str().unwrap(), []);
        if what == "a first name of two words" {
            assert_eq!(class.import().unwrap().need(), Some(Need::Columns), "it has no headings");
            class.apply(Action::SetRole(1, Role::Milk));
            class.apply(Action::SetRole(2, Role::Bags));
        }
        class.apply(Action::Import);
        match paste["pool"].as_str() {
            Some(pool) => assert_eq!(written(pooled(class.results())), pool, "{what}"),
            None => assert_eq!((class.results(), class.import().unwrap().need()), (&[][..], Some(Need::BagsEach))),
        }
    }
}

#[test]
fn headings_settle_a_table_however_it_is_kept() {
    for text in [
        "Result\r\n3 of 10\r\n\r\n0 of 10\r\n9 of 20\r\n",
        "Milk\tBags\n3\t10\n\t\n0\t10\n9\t20\n",
        "\u{feff}milk_endings,bags\n3,10\n0,10\n,\n9,20",
        "sep=;\nMilk;Bags;\n3;10;\n0;10;\n9;20;",
        "Class 7B, 2026\n\nMilk endings,Bags\n3,10\n0,10\n9,20",
        "\"milk\",\"bags\"\r\"3.0\",\"10.0\"\r\"0\",\"10\"\r\"9\",\"20\"",
        "Name,Milk,Bags\nSumire,3,10\n\"O’Neil, Jo\",0,10\nMay,9,20",
        "Name\tMilk\tBags\n\"Al\t3\t10\nBo\t0\t10\nCy\t9\t20",
        "Ada,3/10\nBo,0/10\nCy,9/20",
        "Ada Lee 3 of 10\nBo 0 of 10 late\nCy 9 of 20",
        "| Name | Milk | Dark |\n|---|---|---|\n| A | 3 | 7 |\n| B | 0 | 10 |\n| C | 9 | 11 |",
        "Milk chocolate bags\nName\tBags that ended on milk\tBags eaten\tMilk %\nA\t3\t10\t30\nB\t0\t10\t0\nC\t9\t20\t45",
        "Class\tGuess (milk)\tMilk\tDark\tTotal\nClass 7B\t2\t3\t7\t10\nClass 7B\t2\t0\t10\t10\nClass 7B\t5\t9\t11\t20",
        "Date\tMilk\tBags\n3/10\t3\t10\n3/10\t0\t10\n3/10\t9\t20",
        "Name\tMilk\tDark\nA\t3/10\t7/10\nB\t0/10\t10/10\nC\t9/20\t11/20",
        "Name\tMilk\tBags\nA\t3\t10\nB\t0\t10\n\t3\t20\nGroup 2\nName\tMilk\tBags\nC\t9\t20\nD\tabsent\t10",
        "番号,氏名,最後がﾐﾙｸ,袋の数\n1,花子,３,１０\n2,太郎,0,10\n3,次郎,9,20\n,合計,12,40",
        "Alumno;Finales oscuros;Bolsas;Proporción de leche\nA;7;10;0,3\nB;10;10;0\nC;11;20;0,45\nPromedio;9;13;0,25",
        "Milk\tBags\n3\t10\n0\t10\n9\t20\n12\t40",
        "氏名\tミルク\t袋の数\n山田計子\t3袋\t10袋\n佐藤\t0袋\t10袋\n鈴木\t9袋\t20袋",
        "Ann 3/10, Bo 0/10, Cy 9/20",
        "3/10\n0/10\n9/20\n12/40",
    ] {
        assert_eq!(imported(text), "3/10 0/10 9/20", "{text}");
    }
}

#[test]
fn where_headings_do_not_settle_it_nothing_is_proposed() {
    for text in [
        "3\t7",
        "3/10\t7/10\n4/10\t6/10",
        "Name\tMilk\tDark\tResult\nAnn\t2\t8\t4/10",
        "Name\tMilk chocolates\tDark chocolates\tMilk last\tBags\nAnn\t2\t8\t4\t10",
        "Dark\n7/10\n6/10",
        "Bags Milk\n10 3\n10 4",
        "3\t7\n4\t6",
        "Ann 3 7",
        "Name\tM\tD\nA\t3\t7",
        "Name\tMilk\tMilk\tBags\nA\t3\t4\t10",
        "Name\tNot milk\tBags\nA\t7\t10",
        "Name\tDark\nA\t7/10\nB\t6/10",
        "3/10\tA\t4\t10\n3/10\tB\t5\t10",
    ] {
        assert_eq!(entered(text, []).import().and_then(|import| import.need()), Some(Need::Columns), "{text}");
        assert_eq!(imported(text), "", "{text}");
    }
}

#[test]
fn each_row_that_is_left_out_says_why() {
    use WhyLeftOut::*;
    let rows = [
        ("7B\t1\t1\t2", Some(Title)),
        ("Name\tMilk\tDark\tBags", Some(Heading)),
        ("A\t3\t7\t10", None),
        ("B\t\t10\t10", Some(Blank)),
        ("C\t3\t6\t10", Some(DoesNotAddUp)),
        ("D\t10-Mar\t7\t10", Some(Date)),
        ("E\t2.5\t7\t10", Some(NotACount)),
        ("F\t300\t700\t1000", Some(Unusual)),
        ("\t4\t6\t10", Some(Unnamed)),
        ("Mean\t4\t6\t10", Some(Total)),
        ("Name\tDark\tMilk\tBags", Some(Heading)),
        ("G\t7\t3\t10", Some(OtherHeading)),
    ];
    let text = rows.map(|(row, _)| row).join("\n");
    assert_eq!(reasons(&entered(&text, [])), rows.map(|(_, reason)| reason));
    let switches = [(2, false), (3, true), (4, true), (7, true)].map(|(row, is_in)| Action::SwitchRow(row, is_in));
    assert_eq!(list(&taken(&entered(&text, switches).import_rows())), "0/10 300/1000");
    let groups = "Milk\tBags\n3\t10\n4\t10\n5\t10\n12\t30\n5\t10\n5\t10\n6\t10\n16\t30\n28\t60";
    assert_eq!(imported(groups), "3/10 4/10 5/10 5/10 5/10 6/10");
    let shifted =
        entered("A 3 10\nB 6 10\nPupil 2 9 20", [Action::SetRole(1, Role::Milk), Action::SetRole(2, Role::Bags)]);
    assert_eq!(reasons(&shifted), [None, None, Some(Unusual)]);
}

#[test]
fn a_sheet_that_is_pasted_again_adds_only_its_new_pupils() {
    let again = |first: &str, second: &str| {
        let class = entered(first, [Action::Import, Action::Paste(second.into()), Action::Add, Action::Import]);
        list(class.results())
    };
    let three = "Name\tMilk\tBags\nAl\t3\t10\nCy\t4\t10\nDi\t6\t10";
    assert_eq!(again(three, &format!("{three}\nEd\t9\t10")), "3/10 4/10 6/10 9/10");
    assert_eq!(again(three, &three.replace("Cy", "Bo\t9\t10\nCy")), "3/10 4/10 6/10 9/10");
    assert_eq!(again("3/10 4/10 6/10", "3/10 4/10 6/10 9/10"), "3/10 4/10 6/10 9/10");
    assert_eq!(again(three, &three.replace("4\t", "5\t")), "3/10 4/10 6/10 3/10 5/10 6/10", "another group");
    let class = entered(three, [Action::Import, Action::Paste(three.into()), Action::SwitchRow(1, true)]);
    assert_eq!(reasons(&class)[1..], [None, Some(WhyLeftOut::AddedAlready), Some(WhyLeftOut::AddedAlready)]);
}

#[test]
fn forms_gradebooks_and_frequency_tables_are_read_as_meant() {
    for text in [
        "Time\tEmail\tMilk\tBags\n9:01\tal@x.org\t8\t10\n9:02\tal@x.org\t3\t10\n9:03\tbo@x.org\t0\t10\n9:04\tcy@x.org\t9\t20",
        "Name,Milk,Bags\nAl,8,10\nal,3,10\nBo,0,10\nCy,9,20",
        "Student,ID,Milk,Bags\nPoints Possible,,10.00,10.00\nAl,71,3,10\nBo,72,0,10\nCy,73,9,20",
        "Team\tName\tMilk\tBags\nRed\tAl\t3\t10\n\tBo\t0\t10\nBlue\tCy\t9\t20",
        "氏名\tミルク\t回数\n山田\t3回\t10回\n佐藤\t0回\t10回\n鈴木\t9回\t20回",
        "Name,Milk,Bags\nAl,3 times,10\nBo,0 times,10\nCy,9 times,20",
    ] {
        assert_eq!(imported(text), "3/10 0/10 9/20", "{text}");
        let class = entered(text, []);
        assert_eq!(reloaded(&class).import_rows(), class.import_rows(), "{text}");
    }
    assert_eq!(imported("Team\tMilk\tBags\nRed\t3\t10\n\t4\t10\nBlue\t5\t10\n\t6\t10"), "3/10 4/10 5/10 6/10");
    let points = entered("Name\tTotal points\tHow many ended on milk?\nAl\t5\t3\nBo\t5\t4", []);
    assert_eq!(points.import().unwrap().need(), Some(Need::BagsEach));
    let counted = entered("Milk endings\tPupils\n3\t2\n4\t0\n5\t1\nTotal\t3", [Action::SetBagsEach(Some(10))]);
    assert_eq!(list(&taken(&counted.import_rows())), "3/10 3/10 5/10");
    for (first, reason) in
        [("3/1O", WhyLeftOut::NotAResult), ("11/10", WhyLeftOut::MoreThanBags), ("10-Mar", WhyLeftOut::Date)]
    {
        assert_eq!(reasons(&entered(&format!("Al\t{first}\nBo\t4/10\nCy\t5/10"), [])), [Some(reason), None, None]);
    }
}

#[test]
fn one_count_needs_the_bags_and_an_import_is_undone_whole() {
    let mut class = entered("Pupil\tDark endings\n1\t3\n2\t6\n3\t11", [Action::SetBagsEach(Some(10))]);
    assert_eq!(reasons(&class)[3], Some(WhyLeftOut::MoreThanBags));
    class.apply(Action::SwitchRow(1, false));
    class.apply(Action::Type("Year 7\nNo.\tDark endings\n1\t3\n2\t6\n3\t1".into()));
    class.apply(Action::Import);
    assert_eq!((class.link().as_str(), class.draft()), ("#/class?results=4/10,9/10", ""));
    class.apply(Action::Undo);
    assert_eq!(class.results(), []);
}

#[test]
fn a_preview_outlasts_a_reload_without_its_names() {
    let text = "Name\t最後がミルク\tBags eaten\nLuis Negro\t3\t10\n山田花子\t4\t10\nBo\t5\t10\nTotal\t12\t30";
    let class = entered(text, [Action::SwitchRow(3, false)]);
    let copy = reloaded(&class);
    assert_eq!(copy.draft(), "•••\tミルク\tbags •••\n••• •••\t3\t10\n•••\t4\t10\n•••\t5\t10\ntotal\t12\t30");
    assert_eq!((copy.import_rows(), list(&taken(&copy.import_rows())).as_str()), (class.import_rows(), "3/10 4/10"));
}

#[test]
fn a_cancelled_table_stays_in_the_box() {
    let class: ClassModel =
        after("#/class", [Action::Paste("A\t3\t10".into()), Action::CancelImport, Action::LeaveBox]);
    assert_eq!((class.draft(), class.import()), ("A\t3\t10", None));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_table_adds_only_what_its_preview_showed(
        text in "((Milk|Dark|Bags|Total|Al|\"|[0-9]{1,2}|[0-9]/1[0-9]|)[\t\t\t,; ]){1,4}(\n((Total|Al|[0-9]{1,2}|)\t){0,3}[0-9]{1,2}){1,6}",
        roles in prop::collection::vec((0..4usize, prop::sample::select(&Role::ALL)), 0..3),
    ) {
        let mut class = entered(&text, roles.into_iter().map(|(column, role)| Action::SetRole(column, role)));
        prop_assert!(class.results().is_empty() || !text.trim().contains(['\n', '\t']));
        let before = class.results().to_vec();
        let rows = class.import_rows();
        if class.import().is_some_and(|import| import.need().is_none()) {
            prop_assert!(rows.iter().all(|row| row.is_in() || row.left_out.is_some()));
        }
        class.apply(Action::Import);
        prop_assert_eq!(class.results(), [before, taken(&rows)].concat());
    }
}
