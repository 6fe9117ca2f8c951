//! The few marks that the app's prose uses, turned into HTML and MathML. Everything else is escaped.
//!
//! Prose: a line is a paragraph, `*bold*` is bold, and `$…$` is a formula; a line that is one formula is displayed.
//! Formulas: `[top|bottom]` is a fraction, `^2` a power, `"words"` upright text, and `;` a place to break the line.
//! A TeX library would cost more to download than all of the prose.

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn formula(source: &str) -> String {
    let mut html = String::new();
    let mut rest = source;
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '0'..='9' => rest.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(rest.len()),
            '"' => rest[1..].find('"').map_or(rest.len(), |end| end + 2),
            _ => first.len_utf8(),
        };
        let token = escape(rest[..length].trim_matches('"'));
        rest = &rest[length..];
        let element = match first {
            ' ' => continue,
            '[' => "<mfrac><mrow>".into(),
            '|' => "</mrow><mrow>".into(),
            ']' => "</mrow></mfrac>".into(),
            '"' => format!("<mtext>{}</mtext>", token.replace(' ', "\u{a0}")),
            '0'..='9' => format!("<mn>{token}</mn>"),
            '(' | ')' | '{' | '}' | '⌊' | '⌋' | '/' => {
                format!("<mo stretchy=\"false\" lspace=\"0\" rspace=\"0\">{token}</mo>")
            }
            _ if first.is_alphabetic() => format!("<mi>{token}</mi>"),
            // A formula that is broken over lines begins each part with its operator.
            '+' if html.is_empty() => "<mo form=\"infix\">+</mo>".into(),
            _ => format!("<mo>{token}</mo>"),
        };
        let mut power = rest.chars();
        if let (Some('^'), Some(exponent)) = (power.next(), power.next()) {
            html += &format!("<msup>{element}{}</msup>", formula(&exponent.to_string()));
            rest = power.as_str();
        } else {
            html += &element;
        }
    }
    html
}

/// One line, with no paragraph around it.
pub fn inline(line: &str) -> String {
    let (mut html, mut bold) = (String::new(), false);
    for (index, part) in line.split('$').enumerate() {
        if index % 2 == 1 {
            html += &format!("<math>{}</math>", formula(part));
            continue;
        }
        for (index, words) in part.split('*').enumerate() {
            if index > 0 {
                bold = !bold;
                html += if bold { "<strong>" } else { "</strong>" };
            }
            html += &escape(words);
        }
    }
    html
}

pub fn paragraphs(prose: &str) -> String {
    let paragraph = |line: &str| match line.strip_prefix('$').and_then(|line| line.strip_suffix('$')) {
        Some(source) if !source.contains('$') => {
            let part = |part: &str| format!("<math displaystyle=\"true\">{}</math>", formula(part));
            format!("<p class=\"formula\">{}</p>", source.split(';').map(part).collect::<String>())
        }
        _ => format!("<p>{}</p>", inline(line)),
    };
    prose.lines().map(str::trim).filter(|line| !line.is_empty()).map(paragraph).collect()
}
