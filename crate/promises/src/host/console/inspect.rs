//! `util.inspect`: walks a value to a given depth, and prints each object as its [`Shape`] says.

use super::contents::{self, Contents};
use super::layout::{self, Frame};
use super::options::{Compact, Options, depth_value};
use super::shape::Shape;
use super::text::{self, counted, quote};
use crate::runtime::printing;
use crate::{names, outcome};
use cutaway_js::{self as js, Class, Completion, IteratorKind, Value};

/// Keeps the walk well inside the Rust stack.
const MAX_NESTING: usize = 100;
const WORK_PER_VALUE: u64 = 10;

struct Inspector {
    options: Options,
    indentation: usize,
    /// The objects being printed, outermost first.
    ancestors: Vec<Value>,
    /// The objects that turned out to contain themselves.
    cycles: Vec<Value>,
    /// The level of the object that was opened last.
    latest_level: usize,
    nesting: usize,
}

pub fn inspect_with(value: &Value, options: Options) -> Completion<String> {
    Inspector { options, indentation: 0, ancestors: vec![], cycles: vec![], latest_level: 0, nesting: 0 }
        .value(value, false)
}

impl Inspector {
    fn value(&mut self, value: &Value, is_property: bool) -> Completion<String> {
        if self.nesting > MAX_NESTING {
            return outcome::unsupported(&format!("Printing a value that nests more than {MAX_NESTING} levels deep"));
        }
        self.nesting += 1;
        let text = match value.class() {
            _ if value.is_string() => layout::string(&self.options, self.indentation, value),
            _ if !value.is_object() => text::primitive(value),
            Class::Proxy => self.proxy(value, is_property),
            _ => self.object(value, value, is_property),
        };
        self.nesting -= 1;
        text.and_then(|text| js::charge(WORK_PER_VALUE + text.len() as u64 / 4).map(|()| text))
    }

    /// A value inside another, which is `spaces` further in.
    fn inner(&mut self, value: &Value, spaces: usize, is_property: bool) -> Completion<String> {
        self.indentation += spaces;
        let text = self.value(value, is_property);
        self.indentation -= spaces;
        text
    }

    fn proxy(&mut self, proxy: &Value, is_property: bool) -> Completion<String> {
        names::reject_stand_in(proxy)?;
        let (Ok(target), Ok(handler)) = (proxy.proxy_target(), proxy.proxy_handler()) else {
            return outcome::unsupported("Printing a revoked proxy");
        };
        let traps = ["get", "has", "ownKeys", "getOwnPropertyDescriptor", "getPrototypeOf"];
        let runs_traps = (self.options.as_copy || !printing::BYPASSES_TRAPS.applies())
            && traps.iter().any(|&trap| handler.has(trap).unwrap_or(true));
        if runs_traps || self.options.show_proxy || target.class() == Class::Proxy {
            return outcome::unsupported("Printing this proxy");
        }
        let text = self.object(&target, proxy, is_property)?;
        Ok(if !self.options.as_copy && printing::MARKS_PROXIES.applies() { format!("Proxy({text})") } else { text })
    }

    /// `receiver` is the object, or the proxy that stands for it.
    fn object(&mut self, object: &Value, receiver: &Value, is_property: bool) -> Completion<String> {
        if let Some(text) = self.custom(object, receiver)? {
            return Ok(text);
        }
        if self.ancestors.iter().any(|ancestor| ancestor.is(object)) {
            if self.cycle_number(object).is_none() {
                self.cycles.push(object.clone());
            }
            return Ok(self
                .cycle_number(object)
                .map_or("[Circular]".to_owned(), |number| format!("[Circular *{number}]")));
        }
        let shape = Shape::of(object, &self.options, self.indentation)?;
        if shape.keys.is_empty() && matches!(shape.contents, Contents::None) {
            let Frame { base, open, .. } = shape.frame;
            return Ok(if base.is_empty() {
                format!("{open}{}", if open.ends_with('[') { ']' } else { '}' })
            } else {
                base
            });
        }
        if self.ancestors.len() as f64 > self.options.depth {
            return Ok(shape.summary);
        }
        self.expand(object, shape, is_property)
    }

    fn cycle_number(&self, object: &Value) -> Option<usize> {
        let index = self.cycles.iter().position(|other| other.is(object))?;
        printing::NUMBERS_CYCLES.applies().then_some(index + 1)
    }

    fn custom(&mut self, object: &Value, receiver: &Value) -> Completion<Option<String>> {
        if !self.options.custom {
            return Ok(None);
        }
        let mut method = object.get(&super::custom_key())?;
        if !method.is_truthy() && object.has("inspect")? && !printing::IGNORES_INSPECT_METHOD.applies() {
            method = object.get("inspect")?;
        }
        let is_prototype = || object.own_value("constructor").is_some_and(|class| class.known("prototype").is(object));
        if !method.is_function() || is_prototype() || method.is(&super::inspect_function()) {
            return Ok(None);
        }
        let depth = self.options.depth - self.ancestors.len() as f64;
        let mut args = vec![depth_value(depth), self.options.to_value()];
        args.extend(printing::SHOWS_CAUSES.applies().then(super::inspect_function));
        let result = method.call(receiver, &args)?;
        match result.as_string() {
            _ if result.is(receiver) => Ok(None),
            Some(text) if printing::INDENTS_CUSTOM_TEXT.applies() => Ok(Some(text::indent(&text, self.indentation))),
            Some(text) => Ok(Some(text)),
            None => self.value(&result, false).map(Some),
        }
    }

    fn expand(&mut self, object: &Value, shape: Shape, is_property: bool) -> Completion<String> {
        let Shape { mut frame, contents, keys, .. } = shape;
        let is_list = frame.open.ends_with('[');
        self.ancestors.push(object.clone());
        let level = self.ancestors.len();
        self.latest_level = level;
        let mut entries = self.contents(object, contents)?;
        let sorted_from = if is_list { entries.len() } else { 0 };
        for key in &keys {
            entries.push(self.property(object, key, is_list)?);
        }
        self.ancestors.pop();
        if self.options.sorted {
            tiny_sort::stable::sort(&mut entries[sorted_from..]);
        }
        match self.cycle_number(object).map(|number| format!("<ref *{number}> ")) {
            Some(mark) if self.options.compact == Compact::Hugging => frame.open.insert_str(0, &mark),
            Some(mark) => frame.base = (mark + &frame.base).trim_end().to_owned(),
            None => {}
        }
        frame.is_property = is_property;
        let is_numeric = |index| matches!(object.known(index as u32).type_of(), "number" | "bigint");
        let rows = (is_list && entries.len() > 6)
            .then(|| layout::in_columns(&self.options, self.indentation, &entries, (0..entries.len()).all(is_numeric)))
            .flatten();
        let is_shallow = matches!(self.options.compact, Compact::Levels(levels) if self.latest_level - level < levels);
        Ok(layout::enclose(
            &self.options,
            self.indentation,
            &frame,
            rows.as_ref().unwrap_or(&entries),
            is_shallow && rows.is_none(),
        ))
    }

    /// The value of a property, without running a getter, and whether the property is enumerable.
    fn slot(&mut self, object: &Value, key: &Value, is_in_list: bool) -> Completion<(String, bool)> {
        let (value, enumerable) = match object.own_property(key)? {
            Some(property) if !self.options.as_copy => match (property.getter, property.setter) {
                (Some(_), Some(_)) => return Ok(("[Getter/Setter]".to_owned(), property.enumerable)),
                (Some(_), None) => return Ok(("[Getter]".to_owned(), property.enumerable)),
                (None, Some(_)) => return Ok(("[Setter]".to_owned(), property.enumerable)),
                (None, None) => (property.value, property.enumerable),
            },
            property => (object.get(key)?, property.is_none_or(|property| property.enumerable)),
        };
        let spaces = if self.options.compact == Compact::Hugging && !is_in_list { 3 } else { 2 };
        Ok((self.inner(&value, spaces, !is_in_list)?, enumerable))
    }

    fn property(&mut self, object: &Value, key: &Value, is_in_list: bool) -> Completion<String> {
        let (value, enumerable) = self.slot(object, key, is_in_list)?;
        let name = key.display()?;
        let is_identifier = !name.starts_with(|first: char| first.is_ascii_digit())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let name = match () {
            () if key.is_symbol() && enumerable && printing::BARE_SYMBOL_KEYS.applies() => text::escape(&name, '\''),
            () if key.is_symbol() || !enumerable => format!("[{}]", text::escape(&name, '\'')),
            () if name == "__proto__" && printing::ESCAPES_IN_HEX.applies() => "['__proto__']".to_owned(),
            () if is_identifier && !name.is_empty() => name,
            () => quote(&name),
        };
        let starts_below = self.options.compact == Compact::Hugging
            && !is_in_list
            && text::extent(&value) > self.options.break_length
            && printing::INDENTS_CONTENTS.applies();
        let gap = if starts_below { text::indent("\n", self.indentation + 3) } else { " ".to_owned() };
        Ok(format!("{name}:{gap}{value}"))
    }

    fn contents(&mut self, object: &Value, contents: Contents) -> Completion<Vec<String>> {
        match contents {
            Contents::None => Ok(Vec::new()),
            Contents::Text(entries) => Ok(entries),
            Contents::Elements => self.elements(object),
            Contents::Promise(promise) => Ok(vec![match promise.result() {
                None => "<pending>".to_owned(),
                Some(Ok(value)) => self.item(&value)?,
                Some(Err(reason)) => format!("<rejected> {}", self.item(&reason)?),
            }]),
            Contents::Collection => {
                let entries = contents::entries(object)?;
                let is_cut = entries.len() > self.options.max_items
                    && printing::CUTS_LONG_VALUES.applies()
                    && (!printing::FORGETS_COLLECTION_LIMIT.applies() || printing::RESTORES_COLLECTION_LIMIT.applies());
                self.items(&entries, is_cut, &|inspector, [key, value]| match object.class() {
                    Class::Map => Ok(format!("{} => {}", inspector.item(key)?, inspector.item(value)?)),
                    _ => inspector.item(key),
                })
            }
            Contents::Iterator(entries, kind) => self.items(&entries, true, &|inspector, entry| match kind {
                IteratorKind::Keys => inspector.item(&entry[0]),
                IteratorKind::Values => inspector.item(&entry[1]),
                IteratorKind::Entries => inspector.pair(entry),
            }),
        }
    }

    fn item(&mut self, value: &Value) -> Completion<String> {
        self.inner(value, if printing::INDENTS_CONTENTS.applies() { 2 } else { 0 }, false)
    }

    fn items(
        &mut self,
        entries: &[[Value; 2]],
        is_cut: bool,
        print: &dyn Fn(&mut Self, &[Value; 2]) -> Completion<String>,
    ) -> Completion<Vec<String>> {
        let shown = if is_cut { entries.len().min(self.options.max_items) } else { entries.len() };
        let items = entries[..shown].iter().map(|entry| print(self, entry));
        items.chain(more(entries.len() - shown).map(Ok)).collect()
    }

    fn pair(&mut self, entry: &[Value; 2]) -> Completion<String> {
        if !printing::DESCRIBES_KINDS.applies() {
            return self.item(&js::array(entry.clone()));
        }
        let parts = [self.item(&entry[0])?, self.item(&entry[1])?];
        if !printing::SHOWS_ENTRIES.applies() {
            return Ok(format!("[ {} ]", parts.join(", ")));
        }
        self.indentation += 2;
        let frame = Frame { open: "[".to_owned(), ..Frame::default() };
        let text = layout::enclose(
            &self.options,
            self.indentation,
            &frame,
            &parts,
            self.options.compact != Compact::Levels(0),
        );
        self.indentation -= 2;
        Ok(text)
    }

    /// A run of holes is one entry.
    fn elements(&mut self, array: &Value) -> Completion<Vec<String>> {
        let (length, mut next, mut entries) = (array.length()? as usize, 0, Vec::new());
        while next < length && entries.len() < self.options.max_items {
            if self.options.as_copy || array.own_property(next as u32)?.is_some() {
                entries.push(self.slot(array, &next.into(), true)?.0);
                next += 1;
            } else {
                let end = array
                    .enumerable_keys()?
                    .iter()
                    .filter_map(contents::index)
                    .find(|&index| index > next)
                    .unwrap_or(length);
                entries.push(format!("<{}>", counted(end - next, "empty item")));
                next = end;
            }
        }
        entries.extend(more(length - next));
        Ok(entries)
    }
}

fn more(count: usize) -> Option<String> {
    (count > 0).then(|| format!("... {}", counted(count, "more item")))
}
