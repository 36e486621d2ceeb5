//! What the text of a scalar means, where no field says.

/// The finite number that some text spells, if any. A typeset minus or an en dash counts as a minus sign.
pub fn number(text: &str) -> Option<f64> {
    let plain = text.trim().replace(['\u{2212}', '\u{2013}'], "-");
    plain.parse::<f64>().ok().filter(|number| number.is_finite()).map(|number| number + 0.0)
}

/// True for `true`, `yes` or `on` and false for `false`, `no` or `off`, in capitals or not. Other text is `None`.
pub fn flag(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}
