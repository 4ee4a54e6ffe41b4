//! Bounds chains of prototypes where they are made, as QuickJS counts a read through one as no work at all.

use crate::{names, outcome, program};
use cutaway_js::{self as js, Attributes, Class, Completion, Value};
use cutaway_report::{Status, prose};

const MAX_LINKS: u32 = 2_000;
/// How many links a read passes in about the time of one unit of work.
const LINKS_PER_UNIT: u32 = 16;

/// A `WeakMap` from an object to the length of the longest chain that has been hung below it.
struct Heights {
    map: Value,
    get: Value,
    set: Value,
}

impl Default for Heights {
    fn default() -> Self {
        let map = js::global().known("WeakMap").construct(&[]).unwrap_or_default();
        Self { get: map.known("get"), set: map.known("set"), map }
    }
}

/// Adds what `syntax::rewrite::costs` calls.
pub fn install_support(support: &Value) {
    support.lazy("parent", || Ok(js::meter(|parent| check(parent, 1))));
}

pub fn install() {
    let object = names::built_in("Object");
    if names::is_mentioned("create") {
        object.wrap_method("create", |create, call| check(&call[0], 1).and_then(|()| create.apply(call.args)));
    }
    if names::is_mentioned("setPrototypeOf") {
        for holder in [&object, &names::built_in("Reflect")] {
            let heights = js::state::<Heights>();
            holder.wrap_method("setPrototypeOf", move |set, call| {
                heights.link(&call[0], &call[1]).and_then(|()| set.apply(call.args))
            });
        }
    }
    let prototype = object.known("prototype");
    if program::source().text().contains("__proto__")
        && let Ok(Some(js::Property { getter: Some(get), setter: Some(set), .. })) = prototype.own_property("__proto__")
    {
        let heights = js::state::<Heights>();
        let setter = js::function("set __proto__", 1, move |call| {
            heights.link(call.this, &call[0]).and_then(|()| set.call(call.this, call.args))
        });
        prototype.define_accessor("__proto__", get, setter, Attributes::HIDDEN);
    }
}

impl Heights {
    /// An object that already exists may have heirs, so a chain can grow at its far end too.
    fn link(&self, child: &Value, parent: &Value) -> Completion<()> {
        let height = |object: &Value| {
            self.get.call(&self.map, std::slice::from_ref(object)).map(|it| it.as_number().unwrap_or(0.0) as u32)
        };
        let below = height(child)? + 1;
        if parent.is_object() && height(parent)? < below {
            self.set.call(&self.map, &[parent.clone(), below.into()])?;
        }
        check(parent, below)
    }
}

/// Any later operation may read through the chain, so a long one makes them all dearer.
fn check(parent: &Value, links_below: u32) -> Completion<()> {
    let (mut object, mut links) = (parent.clone(), links_below);
    // A read through a proxy is a call, which the stack bounds.
    while object.is_object() && object.class() != Class::Proxy {
        (object, links) = (object.prototype()?, links + 1);
    }
    if links > MAX_LINKS {
        let message = format!("A chain of prototypes has more than {}.", prose::count(MAX_LINKS, "link"));
        return outcome::stop(
            Status::Limit,
            "limit-size",
            message,
            "The limit is the model's. The real runtime has none.",
        );
    }
    js::raise_price((links / LINKS_PER_UNIT).into());
    js::charge((links / 2).into())
}
