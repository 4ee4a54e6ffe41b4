//! Elements. Only those that do nothing by themselves can be made: none that loads, plays, navigates or submits.

use super::node::{self, CHILD_MEMBERS, NODE, PARENT_MEMBERS};
use super::tree::{Kind, Node};
use super::{attributes, html, or_null, selectors};
use crate::host::chrome::window;
use crate::host::web::event::{self, EVENT, Event};
use crate::host::web::interface::Member::{Accessor, Custom, Getter, Method};
use crate::host::web::interface::{self, Interface};
use crate::host::web::{dispatch, target};
use crate::{names, outcome};
use cutaway_js::{self as js, Attributes, Call, Completion, Value};
use cutaway_report::prose;

/// The interface of each tag that can be made.
static TAGS: [(&str, &Interface); 16] = [
    ("section article main nav header footer aside b i u em strong small code", &HTML_ELEMENT),
    ("button", &BUTTON),
    ("input", &INPUT),
    ("html", &plain("HTMLHtmlElement")),
    ("head", &plain("HTMLHeadElement")),
    ("body", &plain("HTMLBodyElement")),
    ("div", &plain("HTMLDivElement")),
    ("span", &plain("HTMLSpanElement")),
    ("p", &plain("HTMLParagraphElement")),
    ("ul", &plain("HTMLUListElement")),
    ("ol", &plain("HTMLOListElement")),
    ("li", &plain("HTMLLIElement")),
    ("h1 h2 h3 h4 h5 h6", &plain("HTMLHeadingElement")),
    ("pre", &plain("HTMLPreElement")),
    ("br", &plain("HTMLBRElement")),
    ("hr", &plain("HTMLHRElement")),
];

pub static ELEMENT: Interface = Interface {
    name: "Element",
    parent: Some(&NODE),
    construct: None,
    members: &[
        Getter("tagName", node::name),
        Getter("localName", |call| Ok(Node::this(call)?.name.as_str().into())),
        Getter("previousElementSibling", |call| element_beside(call, -1)),
        Getter("nextElementSibling", |call| element_beside(call, 1)),
        Getter("classList", |call| view(call, 0, attributes::class_list)),
        Getter("outerHTML", |call| Ok(html::serialize(vec![Node::this(call)?]).into())),
        Accessor(
            "innerHTML",
            |call| Ok(html::serialize(Node::this(call)?.children()).into()),
            |call| {
                let element = Node::this(call)?;
                html::parse_into(&element, &if call[0].is_null() { String::new() } else { call[0].to_text()? }, create)
            },
        ),
        Method("getAttribute", 1, |call| Ok(attribute(call)?.map_or(Value::NULL, Value::from))),
        Method("hasAttribute", 1, |call| Ok(attribute(call)?.is_some().into())),
        Method("setAttribute", 2, |call| set_attribute(call, Some(call[1].to_text()?))),
        Method("removeAttribute", 1, |call| set_attribute(call, None)),
        Method("toggleAttribute", 1, |call| {
            let was_on = attribute(call)?.is_some();
            let is_on = if call[1].is_undefined() { !was_on } else { call[1].is_truthy() };
            if is_on != was_on {
                set_attribute(call, is_on.then(String::new))?;
            }
            Ok(is_on.into())
        }),
        Method("matches", 1, |call| Ok((!selectors::filter(vec![Node::this(call)?], call)?.is_empty()).into())),
        Method("closest", 1, |call| or_null(selectors::filter(Node::this(call)?.lineage(), call)?.into_iter().next())),
        Custom(|prototype| {
            interface::include(prototype, PARENT_MEMBERS);
            interface::include(prototype, CHILD_MEMBERS);
            reflect_text(prototype, "id", "id");
            reflect_text(prototype, "className", "class");
        }),
    ],
};

pub static HTML_ELEMENT: Interface = Interface {
    name: "HTMLElement",
    parent: Some(&ELEMENT),
    construct: None,
    members: &[
        Getter("dataset", |call| view(call, 1, attributes::dataset)),
        Accessor(
            "style",
            |call| view(call, 2, attributes::style),
            |call| Node::this(call)?.set_attribute("style", Some(call[0].to_text()?)),
        ),
        Accessor("innerText", inner_text, node::set_text_content),
        Method("click", 0, click),
        Custom(|prototype| {
            reflect_text(prototype, "title", "title");
            reflect_flag(prototype, "hidden");
            define_handlers(prototype, "host/HTMLElement.prototype");
        }),
    ],
};

static BUTTON: Interface = Interface {
    name: "HTMLButtonElement",
    parent: Some(&HTML_ELEMENT),
    construct: None,
    members: &[Custom(|prototype| reflect_flag(prototype, "disabled"))],
};

static INPUT: Interface = Interface {
    name: "HTMLInputElement",
    parent: Some(&HTML_ELEMENT),
    construct: None,
    members: &[
        Accessor(
            "value",
            |call| {
                let input = Node::this(call)?;
                let typed = input.typed_value.borrow().clone();
                Ok(typed.or_else(|| input.attribute("value")).unwrap_or_default().into())
            },
            |call| {
                Node::this(call)?.typed_value.replace(Some(call[0].to_text()?));
                Ok(Value::UNDEFINED)
            },
        ),
        Custom(|prototype| reflect_flag(prototype, "disabled")),
    ],
};

pub static MOUSE_EVENT: Interface = Interface {
    name: "MouseEvent",
    parent: Some(&EVENT),
    construct: Some(|call, prototype| event::construct(call, prototype, &[])),
    members: &[],
};

static POINTER_EVENT: Interface =
    Interface { name: "PointerEvent", parent: Some(&MOUSE_EVENT), construct: None, members: &[] };

/// An interface that adds nothing that matters here to `HTMLElement`.
const fn plain(name: &'static str) -> Interface {
    Interface { name, parent: Some(&HTML_ELEMENT), construct: None, members: &[] }
}

pub fn create(tag: &str) -> Completion<Node> {
    let tag = tag.to_ascii_lowercase();
    let Some((_, interface)) = TAGS.iter().find(|(tags, _)| tags.split(' ').any(|other| other == tag)) else {
        return outcome::unsupported(&format!("The element {}", prose::code(&tag)));
    };
    Ok(Node::new(&interface.prototype(), Kind::Element, &tag))
}

/// Defines those `on…` properties of `owner` that the snippet mentions.
pub fn define_handlers(prototype: &Value, owner: &str) {
    for name in names::mentioned(owner).into_iter().filter(|name| window::is_handler(name)) {
        target::define_handler(prototype, name);
    }
}

fn view(call: &Call, slot: usize, make: fn(Node) -> Value) -> Completion {
    let element = Node::this(call)?;
    // Making it reads `Array.prototype`, which can run the author's code, so that stays outside the cell.
    let view = element.views[slot].get().cloned().unwrap_or_else(|| make(element.clone()));
    Ok(element.views[slot].get_or_init(|| view).clone())
}

fn element_beside(call: &Call, step: isize) -> Completion {
    or_null(std::iter::successors(Node::this(call)?.sibling(step), |node| node.sibling(step)).find(Node::is_element))
}

fn attribute(call: &Call) -> Completion<Option<String>> {
    Ok(Node::this(call)?.attribute(&call[0].to_text()?.to_ascii_lowercase()))
}

fn set_attribute(call: &Call, value: Option<String>) -> Completion {
    Node::this(call)?.set_attribute(&call[0].to_text()?.to_ascii_lowercase(), value)
}

fn reflect_text(prototype: &Value, property: &str, name: &'static str) {
    let getter = js::function("", 0, move |call| Ok(Node::this(call)?.attribute(name).unwrap_or_default().into()));
    let setter = js::function("", 1, move |call| Node::this(call)?.set_attribute(name, Some(call[0].to_text()?)));
    prototype.define_accessor(property, getter, setter, Attributes::PLAIN);
}

fn reflect_flag(prototype: &Value, name: &'static str) {
    let getter = js::function("", 0, move |call| Ok(Node::this(call)?.attribute(name).is_some().into()));
    let setter =
        js::function("", 1, move |call| Node::this(call)?.set_attribute(name, call[0].is_truthy().then(String::new)));
    prototype.define_accessor(name, getter, setter, Attributes::PLAIN);
}

/// The same as `textContent`, unless layout would put in line breaks.
fn inner_text(call: &Call) -> Completion {
    if Node::this(call)?.element_count() == 0 {
        node::text_content(call)
    } else {
        outcome::unsupported("The `innerText` of nested elements")
    }
}

fn click(call: &Call) -> Completion {
    let element = Node::this(call)?;
    if element.name == "input" && element.attribute("type").is_some_and(|kind| kind == "checkbox" || kind == "radio") {
        return outcome::unsupported("Clicking a checkbox or a radio button");
    }
    let is_disabled = ["button", "input"].contains(&element.name.as_str()) && element.attribute("disabled").is_some();
    if is_disabled || element.is_being_clicked.replace(true) {
        return Ok(Value::UNDEFINED);
    }
    let hint = "`click()` runs every listener before any microtask. After a real click, microtasks run between them.";
    outcome::remark("scripted-click", hint);
    let event =
        Event { bubbles: true, cancelable: true, composed: true, is_trusted: false, ..Event::new("click", &[]) };
    let result = dispatch::from_script(call.this, &event.into_object(&POINTER_EVENT));
    element.is_being_clicked.set(false);
    result.map(|_| Value::UNDEFINED)
}
