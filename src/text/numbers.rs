/// `10,000`.
pub fn grouped(count: impl Into<u64>) -> String {
    let mut text = count.into().to_string();
    for index in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(index, ',');
    }
    text
}

/// `1 cut`, `2 cuts`.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// At most `places` decimal places, with no trailing zeros and a true minus sign.
pub fn rounded(value: f64, places: usize) -> String {
    let text = format!("{:.places$}", value.abs());
    let text = if places > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if value < 0.0 && text != "0" { format!("−{text}") } else { text.to_owned() }
}

/// About four significant digits, for a value of any size.
pub fn approx(value: f64) -> String {
    let size = value.abs();
    if size == 0.0 {
        return "0".into();
    }
    let exponent = libm::log10(size).floor() as i32;
    match exponent {
        -5..=2 => rounded(value, (3 - exponent) as usize),
        3..=11 => format!("{}{}", if value < 0.0 { "−" } else { "" }, grouped(size.round() as u64)),
        _ => format!("{} × {}", rounded(value / 10f64.powi(exponent), 2), power_of_ten(exponent)),
    }
}

/// `10⁹`.
pub fn power_of_ten(exponent: i32) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raise = |digit: char| digit.to_digit(10).map_or('⁻', |digit| RAISED[digit as usize]);
    "10".chars().chain(exponent.to_string().chars().map(raise)).collect()
}

/// `46.15%`. A chance that only rounds to 0%, 50% or 100% gets more places, so that it does not pass for exact.
pub fn percent(chance: f64, places: usize) -> String {
    let value = chance * 100.0;
    let gap = [0.0, 50.0, 100.0].map(|landmark: f64| (value - landmark).abs()).into_iter().fold(100.0, f64::min);
    if gap < 1e-10 && (value == 0.0 || (1.0..=100.0).contains(&value)) {
        return format!("{value:.0}%");
    }
    match (places..=6).find(|&places| gap * 10f64.powi(places as i32) >= 0.5) {
        Some(places) => format!("{value:.places$}%"),
        None if value < 1.0 => "under 0.000001%".into(),
        None if value > 99.0 => "over 99.999999%".into(),
        None => format!("{value:.6}%"),
    }
}

/// `22.06 seconds`, `3.5 hours`.
pub fn duration(seconds: f64) -> String {
    let (unit, length) = [("year", 31_557_600.0), ("day", 86_400.0), ("hour", 3_600.0), ("minute", 60.0)]
        .into_iter()
        .find(|(_, length)| seconds >= 2.0 * length)
        .unwrap_or(("second", 1.0));
    let count = approx(seconds / length);
    format!("{count} {unit}{}", if count == "1" { "" } else { "s" })
}

/// `x3, y1 or z4`.
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}
