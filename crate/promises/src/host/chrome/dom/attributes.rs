//! `classList`, `dataset` and `style`: three views of an element's attributes.

use super::lists::{self, View};
use super::refuse;
use super::tree::Node;
use crate::{intrinsics, names, outcome};
use cutaway_js::{self as js, Call, Completion, Value};
use std::rc::Rc;

struct ClassList(Node);
struct Dataset(Node);
struct Style(Node);

pub fn class_list(element: Node) -> Value {
    let prototype = js::object();
    lists::borrow_from_array(&prototype, &["forEach", "entries", "keys", "values"]);
    for name in ["add", "remove", "toggle", "replace", "contains", "toString"] {
        let list = ClassList(element.clone());
        prototype.method(name, 1, move |call| list.invoke(name, call));
    }
    names::conform(&prototype, "host/classList");
    lists::expose(&prototype, Rc::new(ClassList(element)))
}

pub fn dataset(element: Node) -> Value {
    lists::expose(&intrinsics::get().object_prototype, Rc::new(Dataset(element)))
}

pub fn style(element: Node) -> Value {
    outcome::remark("style", "Styles are kept as they are written. A real browser checks and rewrites them.");
    let prototype = js::object();
    for name in ["setProperty", "removeProperty", "getPropertyValue"] {
        let style = Style(element.clone());
        prototype.method(name, 1, move |call| {
            let property = call[0].to_text()?;
            match name {
                "setProperty" => style.set(&property, Some(call[1].to_text()?)),
                "removeProperty" => Ok(style.get(&property)).and_then(|old| style.set(&property, None).map(|_| old)),
                _ => Ok(style.get(&property)),
            }
        });
    }
    lists::expose(&prototype, Rc::new(Style(element)))
}

pub fn classes(element: &Node) -> Vec<String> {
    let mut classes = Vec::new();
    for class in element.attribute("class").unwrap_or_default().split_ascii_whitespace().map(str::to_owned) {
        if js::charge(classes.len() as u64).is_ok() && !classes.contains(&class) {
            classes.push(class);
        }
    }
    classes
}

/// `fontSize` as `font-size`.
fn hyphenated(key: &str) -> String {
    let letters = key.chars().flat_map(|it| [it.is_ascii_uppercase().then_some('-'), Some(it.to_ascii_lowercase())]);
    letters.flatten().collect()
}

impl ClassList {
    fn text(&self) -> Value {
        self.0.attribute("class").unwrap_or_default().into()
    }

    fn invoke(&self, method: &str, call: &Call) -> Completion {
        let count = if ["toggle", "contains"].contains(&method) { 1 } else { usize::MAX };
        let tokens = call.args.iter().take(count).map(Value::to_text).collect::<Completion<Vec<_>>>()?;
        let mut classes = classes(&self.0);
        js::charge((tokens.len() * classes.len()) as u64)?;
        let position = classes.iter().position(|class| Some(class) == tokens.first());
        let is_on = if call[1].is_undefined() { position.is_none() } else { call[1].is_truthy() };
        let mut answer = Value::UNDEFINED;
        match (method, position) {
            ("toString", _) => return Ok(self.text()),
            ("contains", _) => return Ok(position.is_some().into()),
            _ if tokens.iter().any(|token| token.contains(char::is_whitespace)) => {
                return refuse("InvalidCharacterError", "A class cannot hold a space");
            }
            _ if tokens.iter().any(String::is_empty) => return refuse("SyntaxError", "A class cannot be empty"),
            ("toggle", _) if is_on == position.is_some() => return Ok(is_on.into()),
            ("replace", None) => return Ok(false.into()),
            ("toggle" | "replace", Some(index)) => {
                classes.splice(index..=index, tokens.get(1).cloned());
                answer = (method == "replace").into();
            }
            ("remove", _) => classes.retain(|class| !tokens.contains(class)),
            _ => {
                answer = if method == "toggle" { true.into() } else { answer };
                for token in tokens {
                    if js::charge(classes.len() as u64).is_ok() && !classes.contains(&token) {
                        classes.push(token);
                    }
                }
            }
        }
        if !classes.is_empty() || self.0.attribute("class").is_some() {
            self.0.set_attribute("class", Some(classes.join(" ")))?;
        }
        Ok(answer)
    }
}

impl View for ClassList {
    fn read(&self, key: &str) -> Completion<Option<Value>> {
        let classes = classes(&self.0);
        let item = || lists::index_into(key, classes.len(), |index| classes[index].as_str().into());
        Ok(if key == "value" { Some(self.text()) } else { item() })
    }
}

impl View for Dataset {
    fn read(&self, key: &str) -> Completion<Option<Value>> {
        Ok(self.0.attribute(&format!("data-{}", hyphenated(key))).map(Value::from))
    }

    fn write(&self, key: &str, value: Option<String>) -> Completion {
        self.0.set_attribute(&format!("data-{}", hyphenated(key)), value)
    }
}

impl Style {
    fn declarations(&self) -> Vec<(String, String)> {
        let text = self.0.attribute("style").unwrap_or_default();
        let pairs = text.split(';').filter_map(|declaration| declaration.split_once(':'));
        pairs.map(|(name, value)| (name.trim().to_owned(), value.trim().to_owned())).collect()
    }

    fn get(&self, property: &str) -> Value {
        self.declarations().into_iter().rfind(|(name, _)| name == property).unwrap_or_default().1.into()
    }

    fn set(&self, property: &str, value: Option<String>) -> Completion {
        let (old, mut new) = (self.declarations(), self.declarations());
        let index = old.iter().position(|(name, _)| name == property);
        let declaration = value.filter(|value| !value.is_empty()).map(|value| (property.to_owned(), value));
        new.splice(index.map_or(old.len()..old.len(), |index| index..index + 1), declaration);
        if new == old { Ok(Value::UNDEFINED) } else { self.0.set_attribute("style", Some(css_text(&new))) }
    }
}

fn css_text(declarations: &[(String, String)]) -> String {
    declarations.iter().map(|(name, value)| format!("{name}: {value};")).collect::<Vec<_>>().join(" ")
}

impl View for Style {
    fn read(&self, key: &str) -> Completion<Option<Value>> {
        Ok(match key {
            "cssText" => Some(css_text(&self.declarations()).into()),
            "length" | "item" | "getPropertyPriority" => return outcome::unsupported(&format!("`style.{key}`")),
            _ if key.contains("Property") && !key.starts_with("transition") => None,
            _ if intrinsics::get().object_prototype.has(key)? => None,
            _ => Some(self.get(&hyphenated(key))),
        })
    }

    fn write(&self, key: &str, value: Option<String>) -> Completion {
        if key == "cssText" { self.0.set_attribute("style", value) } else { self.set(&hyphenated(key), value) }
    }
}
