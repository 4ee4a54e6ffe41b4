//! `util.format`: a template with `%` specifiers, and the arguments that are left over.

use super::inspect::inspect_with;
use super::options::{Compact, Options};
use super::text;
use crate::runtime::printing;
use crate::{intrinsics, names};
use cutaway_js::{self as js, Class, Completion, Value};

pub fn format_with(args: &[Value], options: &dyn Fn() -> Completion<Options>) -> Completion<String> {
    let template = args.first().and_then(Value::as_string);
    let mut rest = args[usize::from(template.is_some())..].iter();
    let mut parts = Vec::new();
    if let Some(template) = &template {
        parts.push(if args.len() == 1 { template.clone() } else { fill(template, &mut rest, options)? });
    }
    for value in rest {
        let is_bare = match value.type_of() {
            "string" => template.is_some() || printing::FORMATS_ARGUMENTS_ALIKE.applies(),
            "number" | "bigint" | "function" if template.is_some() => {
                names::reject_stand_in(value)?;
                (value.is_object() || text::primitive(value)? != value.to_text()?)
                    && !printing::FORMATS_ARGUMENTS_ALIKE.applies()
            }
            _ => false,
        };
        parts.push(match value.is_object() || value.is_string() {
            _ if is_bare => bare(value)?,
            true => inspect_with(value, options()?)?,
            false => text::primitive(value)?,
        });
    }
    Ok(parts.join(" "))
}

fn bare(value: &Value) -> Completion<String> {
    let text = value.display()?;
    // What is native here is mostly JavaScript in Node, with a source of its own.
    match value.is_function() && text.ends_with("[native code] }") && !text.starts_with("function ()") {
        true => crate::outcome::unsupported("Printing the source of a built-in function"),
        false => Ok(text),
    }
}

fn fill(
    template: &str,
    args: &mut std::slice::Iter<Value>,
    options: &dyn Fn() -> Completion<Options>,
) -> Completion<String> {
    let (mut filled, mut characters) = (String::new(), template.chars());
    while let Some(character) = characters.next() {
        let Some(letter) = (character == '%').then(|| characters.next()).flatten() else {
            filled.push(character);
            continue;
        };
        let is_specifier = "sdifjoO".contains(letter) || (letter == 'c' && printing::FORMATS_ARGUMENTS_ALIKE.applies());
        match is_specifier.then(|| args.next()).flatten() {
            Some(value) => filled += &convert(letter, value, options()?)?,
            None if letter == '%' => filled.push('%'),
            None => filled.extend(['%', letter]),
        }
    }
    Ok(filled)
}

fn convert(letter: char, value: &Value, options: Options) -> Completion<String> {
    let is_modern = || printing::FORMATS_ARGUMENTS_ALIKE.applies();
    let number = |number: Value| if is_modern() { text::primitive(&number) } else { number.to_text() };
    let parse = |name| number(js::global().known("Number").invoke(name, std::slice::from_ref(value))?);
    match letter {
        'c' => Ok(String::new()),
        'O' => inspect_with(value, options),
        'o' => inspect_with(value, Options { show_hidden: true, show_proxy: true, depth: 4.0, ..options }),
        'j' => js::stringify_json(value).and_then(|json| json.to_text()).or_else(|error| {
            let is_cycle = error.known("message").as_string().is_some_and(|message| message.contains("circular"));
            if is_cycle { Ok("[Circular]".to_owned()) } else { Err(error) }
        }),
        's' if value.is_string() || value.is_function() || !is_modern() => bare(value),
        's' if !value.is_object() => text::primitive(value),
        's' if has_own_conversion(value)? => value.to_text(),
        's' => inspect_with(value, Options { depth: 0.0, compact: Compact::Levels(3), ..options }),
        _ if value.is_symbol() && printing::CHOOSES_QUOTES.applies() => Ok("NaN".to_owned()),
        'd' | 'i' if value.is_bigint() => text::primitive(value),
        'd' => number(value.to_number()?.into()),
        'i' => parse("parseInt"),
        _ => parse("parseFloat"),
    }
}

/// Whether the author, rather than a built-in class, says how the object becomes a string.
fn has_own_conversion(object: &Value) -> Completion<bool> {
    let to_primitive = intrinsics::get().symbols.iterator.known("constructor").known("toPrimitive");
    let mut holder = if object.class() == Class::Proxy { object.proxy_target()? } else { object.clone() };
    while holder.is_object() {
        js::charge(1)?;
        let converts = holder.own_value(&to_primitive).is_some() && printing::HONOURS_TO_PRIMITIVE.applies();
        if converts || holder.own_value("toString").is_some() {
            let class = holder.own_value("constructor").and_then(|class| class.known("name").as_string());
            return Ok(!class.is_some_and(|class| class != "Buffer" && names::exists("global", &class)));
        }
        holder = holder.prototype()?;
    }
    Ok(false)
}
