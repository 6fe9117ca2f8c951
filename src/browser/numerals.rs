//! Numbers written by the browser's `Intl`.

use crate::text::{Digits, Numerals};
use js_sys::{Array, Function, Intl, Object, Reflect};
use std::cell::RefCell;
use wasm_bindgen::JsValue;

fn formatter(language: &str, Digits { places, keeps_zeros, is_percent }: Digits) -> Function {
    let options = Object::new();
    for (name, value) in [
        ("style", JsValue::from(if is_percent { "percent" } else { "decimal" })),
        ("minimumFractionDigits", if keeps_zeros { places } else { 0 }.into()),
        ("maximumFractionDigits", places.into()),
    ] {
        let _ = Reflect::set(&options, &name.into(), &value);
    }
    Intl::NumberFormat::new(&Array::of1(&language.into()), &options).format()
}

pub fn numerals(code: &str) -> Numerals {
    let language = super::language::with_region(code);
    // Making a formatter costs a hundred times more than using one.
    let formatters = RefCell::new(Vec::<(Digits, Function)>::new());
    Box::new(move |value, digits| {
        let mut formatters = formatters.borrow_mut();
        let index = formatters.iter().position(|(known, _)| *known == digits).unwrap_or_else(|| {
            formatters.push((digits, formatter(&language, digits)));
            formatters.len() - 1
        });
        let (_, format) = &formatters[index];
        format.call1(&JsValue::NULL, &value.into()).ok().and_then(|text| text.as_string()).unwrap_or_default()
    })
}
