mod common;

use bittersweet::pages::lab::settings::CLAIM;
use bittersweet::pages::lab::typeset::{MathSymbol, glyphs};
use bittersweet::puzzles::lab::{Fault, Formula, Mistake, Play, Shape, Table, Test, Undefined};
use common::seeded;
use proptest::prelude::*;

/// On the bars with x, z ≤ 3 and y ≤ 2.
fn failures(claim: &str) -> Result<u64, Undefined> {
    let table = Table::solve(&Shape::new(&Formula::shape("2").unwrap(), 3).unwrap(), Play::Normal);
    let claim = Formula::statement(claim).unwrap_or_else(|error| panic!("{claim}: {error}"));
    table.test(&Test { claim, only_where: None }).map(|report| report.failures)
}

#[test]
fn each_rule_of_the_language_gives_its_value() {
    for claim in [
        "x/2+z/2 = (x+z)/2",
        "0.1+0.2 = 0.3",
        "1/3*3 = 1",
        ".50 = 1/2",
        "2x = x+x",
        "2(x+1)z = 2xz+2z",
        "2x**2 = 2*x*x",
        "x²z = x*x*z",
        "2**3**2 = 512",
        "-2**2 = -4",
        "(-2)**2 = 4",
        "0**0 = 1",
        "(-1)**99999999999 = -1",
        "(2/4)**3 = 1/8",
        "7//2 = 3",
        "-7//2 = -4",
        "7//-2 = -4",
        "3.5//0.5 = 7",
        "-7 mod 3 = 2",
        "7 % -3 = 1",
        "3.5 mod 1 = 0.5",
        "8/4/2 = 1",
        "8-4-2 = 2",
        "1+2*3 = 7",
        "+x = --x",
        "floor(-1/2) = -1",
        "⌊7/2⌋ = 3",
        "ceil(7/2) = 4",
        "⌈-7/2⌉ = -3",
        "abs(x-z) = max(x,z)-min(x,z)",
        "min(3,1/2,2) = 0.5",
        "abs(-1/2) = 1/2",
        "isqrt(24) = 4",
        "isqrt(25.5) = 5",
        "ilog2(0) = 0",
        "ilog2(1023) = 9",
        "ilog2(1/2) = 0",
        "5 xor 3 = 6",
        "5 ⊕ 3 ⊕ 1 = 7",
        "-1 xor 2 = -3",
        "6 bitand 3 = 2",
        "6 bitor 3 = 7",
        "2*3 xor 1 = 7",
        "4/2 xor 1 = 3",
        "1 < 2 <= 2 ≤ 2 != 3 ≠ 4 > 3 >= 3 ≥ 3 == 3",
        "not 3 > 2 > 2",
        "not 1 = 2 and 1 = 1",
        "1 = 1 or 1 = 1 and 1 = 2",
        "1 = 2 implies 1 = 2 ⇒ 1 = 2",
        "1 = 2 iff 1 = 1 implies 1 = 2",
        "P ⇔ not N",
        "p iff g = 0",
        "P if and only if G = 0",
        "N <-> G > 0",
        "P -> G = 0",
        "G = X XOR Y XOR Z",
        "x = 0 or 6/x > 1",
        "x > 0 implies 6/x > 1",
        "not (x > 0 and 6/x < 1)",
        "not 0 < x < 1/x",
        "２×３·２−１ ＝ １１",
        "𝑥 = x",
        "P iﬀ G = 0",
        "(xー1)+1 = x",
        "2² = 4",
        "2¹⁰ = 1024",
        "2ˣ⁺¹z = 2*z*2**x",
        "½x = x/2",
        "1½ = 1.5",
        "¾² = 9/16",
        "1 =\u{338} 2",
        "ceiling(z/2) = (z+1)//2",
        "BitXor[x,y,z] = x xor y xor z",
        "Mod[7,3] = Floor[3/2]",
        "min{x,z} <= x",
        "P => G = 0",
        "x >= 0 && (P || N)",
        "7 ≡ 1 (mod 3)",
        "7 = -2 (mod 3)",
        "7 ≢ 2 (mod 3)",
        "x+2 ≡ x+4 ≡ x mod 2",
        "G = G+z+z (mod 2)",
        "2.5 ≡ 0.5 (mod 2)",
        "x mod 2 = (x+2) mod 2",
        "1 = (7 mod 3)",
        "max(x,z) = if x > z then x else z",
        "0 <= if x = 0 then 0 else 6/x",
        "2*if x < 0 then 1 else 2+3 = 10",
        "z = if x < 0 then 0 else z and 1 = 1",
        "1/2 = if x < 0 then 1 else if z < 0 then 2 else 0.5",
        "if G = 0 then P else N",
        "if P then G = 0",
        "2**62-1+2**62 = 9223372036854775807",
        "3037000499*3037000499 > 0",
        "(2**40/3)*(3/2**40) = 1",
    ] {
        assert_eq!(failures(claim), Ok(0), "{claim}");
        assert_eq!(failures(&format!("not ({claim})")), Ok(48), "{claim}");
    }
}

#[test]
fn a_formula_with_no_value_names_its_first_bar() {
    for (claim, bar, fault) in [
        ("1/(x-2) = 0", [2, 0, 0], Fault::DividesByZero),
        ("1//(z-1) + 1 mod (x+y-1) = 0", [0, 1, 0], Fault::DividesByZero),
        ("z/2 xor 1 = 0", [0, 0, 1], Fault::BitsOfFraction),
        ("2**(61+y) > 0", [0, 2, 0], Fault::TooLarge),
        ("9223372036854775807+x > 0", [1, 0, 0], Fault::TooLarge),
        ("x ≡ 0 (mod z-1)", [0, 0, 1], Fault::DividesByZero),
        ("2**(1-z) > 0", [0, 0, 2], Fault::BadExponent),
        ("2**0.5 > 0", [0, 0, 0], Fault::BadExponent),
        ("isqrt(x-z) >= 0", [0, 0, 1], Fault::Negative),
        ("ilog2(-y/3) >= 0", [0, 1, 0], Fault::Negative),
    ] {
        assert_eq!(failures(claim), Err(Undefined { bar, fault }), "{claim}");
    }
}

#[test]
fn each_mistake_is_named_and_pointed_at() {
    use Mistake::*;
    let long = "x+".repeat(100) + "x";
    let deep = format!("{}x{}", "(".repeat(33), ")".repeat(33));
    let shapes = [
        ("x^2", Caret, "^"),
        ("1/2x", UnclearProduct, "1/2x"),
        ("z mod 2(x+1)", UnclearProduct, "z mod 2("),
        ("2**2x", UnclearProduct, "2**2x"),
        ("1 2", MissingOperator, "1 2"),
        ("x2", MissingOperator, "x2"),
        ("sqrt(x)", Root, "sqrt"),
        ("log2(z)", Logarithm, "log2"),
        ("x xor z+1", MixedBits, "x xor z+1"),
        ("x-1 xor z", MixedBits, "x-1 xor z"),
        ("x xor z bitand 1", MixedBits, "x xor z bitand 1"),
        ("x+n", Size, "n"),
        ("(x+z)/k", UnknownName, "k"),
        ("x+y", NotInShape, "y"),
        ("x < z", NeedsNumber, "x < z"),
        ("[x/2]", UnknownSign, "["),
        ("x xor [z/2]", UnknownSign, "["),
        ("101₂", UnknownSign, "₂"),
        ("2①", UnknownSign, "①"),
        ("ﬂoor(x)+ﬀ", UnknownName, "ﬀ"),
        ("x½", MissingOperator, "x½"),
        ("x+1 mod 2", UnclearRemainder, "x+1 mod 2"),
        ("if x > z then x", UnfinishedIf, "if"),
        ("mod(x)", Arguments, "mod(x)"),
        ("x+", MissingOperand, "+"),
        ("", MissingOperand, ""),
        ("2(x+z", Unclosed, "("),
        ("⌊x)", Stray, ")"),
        ("0,5x", Stray, ","),
        ("floor x", Arguments, "floor"),
        ("max(x)", Arguments, "max(x)"),
        ("99999999999999999999", HugeNumber, "99999999999999999999"),
        (&long, TooLong, "x"),
        (&deep, TooDeep, "("),
    ];
    let claims = [
        ("x xor y", NeedsStatement, "x xor y"),
        ("P and G", NeedsStatement, "G"),
        ("P = N", NeedsNumber, "P"),
        ("x < N", Size, "N"),
        ("P implies x+y+z = 0 mod 2", BareModulus, "x+y+z = 0 mod 2"),
        ("x != z+1 mod 2", BareModulus, "x != z+1 mod 2"),
        ("x+1 mod 2 = 0", UnclearRemainder, "x+1 mod 2"),
        ("x ≡ z", Congruence, "x ≡ z"),
        ("x < z (mod 2)", Congruence, "x < z (mod 2)"),
        ("G(z) = z", OwnValue, "G("),
        ("P{x,y,z}", OwnValue, "P{"),
        ("if P x = z", NeedsNumber, "P"),
        ("if P then x = z else 0", NeedsStatement, "0"),
    ];
    let read = shapes
        .iter()
        .map(|case| (case, Formula::shape(case.0)))
        .chain(claims.iter().map(|case| (case, Formula::statement(case.0))));
    for (&(text, mistake, part), result) in read {
        let error = result.expect_err(text);
        let pointed: String = text.chars().take(error.span.1).skip(error.span.0).collect();
        assert_eq!((error.mistake, pointed.as_str()), (mistake, part), "{text}");
    }
    assert!(
        Formula::shape(&long[1..].replacen('+', " ", 1)).is_ok() && Formula::shape(&deep[1..deep.len() - 1]).is_ok()
    );
}

#[test]
fn a_shape_pasted_from_a_paper_is_the_same_shape() {
    for text in ["y ≤ (x + z)/3", "Y<=(X+Z)/3. ", "ｙ≦（ｘ＋ｚ）／３", "\u{feff}(𝑥\u{a0}+\u{200b}𝑧) ÷ 3.0\n"]
    {
        assert_eq!(Formula::shape(text).unwrap().to_string(), "(x+z)/3");
    }
}

#[test]
fn a_remainder_never_looks_like_a_congruence() {
    let set = |text| {
        let formula = Formula::statement(text).unwrap();
        let sign = |glyph: &MathSymbol| match glyph {
            MathSymbol::Fenced(..) => "(…)",
            MathSymbol::Modulus(_) => "(mod …)",
            MathSymbol::Name(text) | MathSymbol::Infix(text) => text,
            _ => "?",
        };
        (formula.to_string(), Vec::from_iter(glyphs(formula.expr()).iter().map(sign)).join(" "))
    };
    assert_eq!(set("x = z mod 2"), ("x = (z mod 2)".into(), "x = (…)".into()));
    assert_eq!(set("x+z mod 2 = y"), ("x+(z mod 2) = y".into(), "x + (…) = y".into()));
    assert_eq!(set("x = z (mod 2)"), ("x = z (mod 2)".into(), "x ≡ z (mod …)".into()));
}

#[test]
fn a_bare_modulus_is_answered_with_both_right_spellings() {
    for (text, offer) in [
        ("P implies x+y+z = 0 mod 2", "Write (x+y+z) mod 2 = 0, or x+y+z ≡ 0 (mod 2)."),
        ("x != z+1 mod 4", "Write (x mod 4) != ((z+1) mod 4), or x ≢ z+1 (mod 4)."),
        ("x = 3 mod 2", "Write (x mod 2) = (3 mod 2), or x ≡ 3 (mod 2)."),
    ] {
        let message = CLAIM.read(text).unwrap_err().message("Claim");
        assert!(message.ends_with(offer), "{message}");
    }
}

fn numbers() -> impl Strategy<Value = String> {
    let operators = ["+", "-", "*", "/", "//", " mod ", "**", " xor ", " bitand ", " bitor ", ""];
    "[xyzG]|[0-9]{1,2}|0\\.[0-9]|9{18}".prop_recursive(4, 24, 2, move |inner| {
        prop_oneof![
            4 => (inner.clone(), prop::sample::select(operators.to_vec()), inner.clone(), 0..4).prop_map(|(left, sign, right, brackets)| match brackets {
                0 => format!("{left}{sign}{right}"),
                1 => format!("({left}){sign}{right}"),
                _ => format!("({left}){sign}({right})"),
            }),
            1 => ("-|floor|ceil|abs|isqrt|ilog2", inner.clone()).prop_map(|(name, inner)| format!("{name}({inner})")),
            1 => (inner.clone(), inner).prop_map(|(left, right)| format!("max({left},{right})²")),
        ]
    })
}

fn statements() -> impl Strategy<Value = String> {
    let comparison = (numbers(), "=|!=|<|>=", numbers()).prop_map(|(left, sign, right)| format!("{left}{sign}{right}"));
    let congruence = (numbers(), numbers()).prop_map(|(left, right)| format!("{left}≡{right} (mod 4)"));
    let choice = (numbers(), numbers()).prop_map(|(yes, no)| format!("G = if P then {yes} else {no}"));
    prop_oneof!["[PN]", comparison, congruence, choice].prop_recursive(3, 6, 2, |inner| {
        ("(not )?", inner.clone(), "and|or|implies|iff", inner)
            .prop_map(|(not, left, word, right)| format!("{not}({left}) {word} ({right})"))
    })
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn no_text_panics_and_what_is_printed_reads_back_alike(
        text in prop_oneof![1 => "(?s).{0,30}", 2 => "([xyzGPN0-9 .,()⌊⌋²^*/+<=!%-]|xor|not|min|mod|if|then|else|≡|½|ˣ|\\[|\\]){0,14}", 3 => numbers(), 3 => statements()],
    ) {
        match Formula::expression(&text) {
            Ok(formula) => {
                prop_assert_eq!(&Formula::expression(&formula.to_string()), &Ok(formula.clone()), "{}", formula);
                if Formula::statement(&text).is_ok() {
                    prop_assert!(failures(&text).is_err() || failures(&text).unwrap() <= 48);
                }
            }
            Err(error) => prop_assert!(error.span.0 <= error.span.1 && error.span.1 <= text.chars().count()),
        }
    }

    /// Halving and doubling sends whole numbers down the slower, general way.
    #[test]
    fn the_quick_way_for_whole_numbers_agrees_with_the_general_one(
        (left, right) in ("-?[0-9]{1,11}", "-?[0-9]{1,11}"),
        sign in "\\+|-|\\*|//| mod | xor | bitand ",
    ) {
        let quick = failures(&format!("(x+{left}){sign}(z+{right}) = ((x+{left})/2*2){sign}(z+{right})"));
        prop_assert_eq!(quick, failures(&format!("((x+{left})/2*2){sign}(z+{right}) != 0.5")));
    }
}
