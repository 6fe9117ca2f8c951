//! Mathematics as web pages and PDFs give it, and files as a spreadsheet needs them.

use bittersweet::link::pasted::from_html;
use bittersweet::link::typed::{ParseError, big_triple, whole};
use bittersweet::plot::CsvStyle;
use bittersweet::puzzles::lab::Formula;
use dashu_int::UBig;

fn read(text: &str) -> Option<String> {
    Formula::expression(text).ok().map(|formula| formula.to_string())
}

fn katex(mathml: &str, drawn: &str) -> String {
    format!(
        "<meta charset='utf-8'><span class=\"katex\"><span class=\"katex-mathml\"><math><semantics><mrow>{mathml}</mrow>\
         <annotation encoding=\"application/x-tex\">\\tex</annotation></semantics></math></span>\
         <span class=\"katex-html\" aria-hidden=\"true\"><span>{drawn}</span></span></span>"
    )
}

#[test]
fn a_pages_html_gives_the_formula_that_it_shows() {
    let sum = "<mi>x</mi><mo>+</mo><mi>z</mi>";
    for (html, meant) in [
        (
            "<html><body><!--StartFragment--><i>G</i> &lt; 2<sup>5</sup><!--EndFragment--></body></html>".into(),
            "G < 2**5",
        ),
        ("G&nbsp;&lt; 2<sup style=\"a: b\"><i>x</i>+1</sup>".into(), "G < 2**(x+1)"),
        ("<span>2</span><span style=\"vertical-align: super;\">z</span>".into(), "2**z"),
        (katex(sum, "x+z"), "x+z"),
        (katex(&format!("<mfrac><mrow>{sum}</mrow><mn>3</mn></mfrac>"), "3x+z"), "(x+z)/3"),
        (katex("<msup><mn>2</mn><mn>10</mn></msup><mo>−</mo><mi>x</mi><mo>mod</mo><mn>2</mn>", "210"), "2**10-x mod 2"),
    ] {
        assert_eq!(read(&from_html(&html).unwrap()), read(meant), "{html}");
    }
    assert_eq!(whole(&from_html("10<sup>4</sup>").unwrap()), Ok(10_000));
    assert_eq!(from_html("<b>x+z</b>"), None, "the plain text will do");
    for html in ["x<sub>2</sub>", "<math><msqrt><mi>x</mi></msqrt></math>", "2<span class=\"msupsub\">5</span>"] {
        assert_eq!(read(&from_html(html).unwrap()), None, "{html}");
    }
    for html in ["<sup>".repeat(50_000), "</a>".repeat(50_000), "<<sup".into()] {
        assert!(from_html(&html).is_none_or(|text| read(&text).is_none()));
    }
}

#[test]
fn signs_that_tex_builds_of_two_glyphs_are_one_sign() {
    for (pasted, meant) in [
        ("x \u{338}= z", "x != z"),
        ("x\u{338} = z", "x != z"),
        ("x /= z", "x != z"),
        ("x 6= z", "x != z"),
        ("x + 6= z", "x+6 = z"),
        ("x \u{338}≡ z (mod 2)", "x ≢ z (mod 2)"),
        ("P ⇐⇒ x = z", "P iff x = z"),
        ("P =⇒ x = z", "P implies x = z"),
    ] {
        assert!(read(meant).is_some() && read(pasted) == read(meant), "{pasted}");
    }
}

#[test]
fn the_proofs_box_takes_what_other_boxes_do() {
    let vast = UBig::from(10u8).pow(29);
    assert_eq!(big_triple("10^29, 1e29, 10²⁹"), Ok([vast.clone(), vast.clone(), vast]));
    assert_eq!(big_triple("1e301, 0, 0"), Err(ParseError::HugeExponent));
}

#[test]
fn a_file_with_decimal_commas_has_the_same_cells() {
    let file = CsvStyle::DecimalComma.applied_to("milk,chance,aim\n2,0.447,take\n3,1.5e-7,\n");
    assert_eq!(file, "milk;chance;aim\n2;\"0,447\";take\n3;\"1,5e-7\";\n");
}
