//! `Promise.all`, `allSettled`, `any` and `race`.

use super::callbacks::{Internal, internal_handler};
use super::constructor;
use super::iteration::Iterator;
use super::promise::{Capability, Promise};
use crate::intrinsics;
use crate::runtime::ordering;
use crate::trace::{self, Role};
use cutaway_js::{self as js, Call, Completion, Value};
use cutaway_report::prose;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const ELEMENT: Role = Role::hidden("element", "A combinator wraps each element that is not a native promise.");
const SUBSCRIPTION: Role =
    Role::hidden("subscription", "A combinator calls `then` on each element, and drops the promise that this makes.");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    All,
    AllSettled,
    Any,
    Race,
}

struct Combination {
    kind: Kind,
    resolve: Value,
    reject: Value,
    results: RefCell<Vec<Value>>,
    /// Counts the iteration itself as one, so that nothing finishes before it does.
    remaining: Cell<usize>,
}

pub(super) fn install() {
    let constructor = js::global().known("Promise");
    for (name, kind) in [("all", Kind::All), ("allSettled", Kind::AllSettled), ("any", Kind::Any), ("race", Kind::Race)]
    {
        constructor.method(name, 1, move |call| combine(call, name, kind));
    }
}

fn combine(call: &Call, name: &'static str, kind: Kind) -> Completion {
    let constructor = constructor::object_receiver(call, &format!("Promise.{name}"))?;
    let role = Role::visible(name, "Combines the promises given to it.");
    let [promise, resolve, reject] = Capability::new(constructor, role.into(), None)?.parts();
    let combination =
        Rc::new(Combination { kind, resolve, reject, results: RefCell::default(), remaining: Cell::new(1) });
    if let Err(error) = combination.subscribe_to_all(constructor, &call[0], &promise) {
        combination.reject.apply(&[error])?;
    }
    trace::note(|| {
        let elements = prose::count(combination.results.borrow().len() as u32, "element");
        (format!("Promise.{name}"), format!("`Promise.{name}` attaches a handler to each of its {elements}."))
    });
    Ok(promise)
}

fn read_resolve(constructor: &Value) -> Completion {
    let resolve = constructor.get("resolve")?;
    if resolve.is_function() {
        Ok(resolve)
    } else {
        js::type_error("Promise resolve or reject function is not callable")
    }
}

impl Combination {
    fn subscribe_to_all(self: &Rc<Self>, constructor: &Value, iterable: &Value, result: &Value) -> Completion<()> {
        let resolve =
            ordering::COMBINATORS_READ_RESOLVE_ONCE.applies().then(|| read_resolve(constructor)).transpose()?;
        let iterator = Iterator::of(iterable)?;
        while let Some(element) = iterator.step()? {
            self.subscribe(constructor, resolve.clone(), element, result)
                .inspect_err(|_| iterator.close_after_error())?;
        }
        match (self.kind, self.count_down()) {
            (Kind::Race, _) | (_, None) => Ok(()),
            (Kind::Any, Some(errors)) => Err(aggregate(errors)),
            (_, Some(values)) => self.resolve.apply(&[values]).map(drop),
        }
    }

    fn subscribe(
        self: &Rc<Self>,
        constructor: &Value,
        resolve: Option<Value>,
        element: Value,
        result: &Value,
    ) -> Completion<()> {
        let resolve = resolve.map_or_else(|| read_resolve(constructor), Ok)?;
        let promise = match intrinsics::is(&resolve, &intrinsics::get().promise_resolve) {
            true => constructor::resolve_as(constructor, &element, ELEMENT)?,
            false => resolve.call(constructor, &[element])?,
        };
        let unused = Rc::new(Cell::new(Some(self.results.borrow().len())));
        self.results.borrow_mut().push(Value::UNDEFINED);
        self.remaining.set(self.remaining.get() + 1);
        let collects = |kind| self.kind == kind || self.kind == Kind::AllSettled;
        let on_fulfilled =
            if collects(Kind::All) { self.collector(&unused, "fulfilled", "value") } else { self.resolve.clone() };
        let on_rejected =
            if collects(Kind::Any) { self.collector(&unused, "rejected", "reason") } else { self.reject.clone() };
        if let (Some(element), Some(result)) = (Promise::from_value(&promise), Promise::from_value(result)) {
            element.node().link(result.node());
        }
        constructor::invoke_then(&promise, &[on_fulfilled, on_rejected], SUBSCRIPTION).map(drop)
    }

    /// A handler that stores its argument at the element's index, the first time that either handler is called.
    fn collector(self: &Rc<Self>, unused: &Rc<Cell<Option<usize>>>, status: &'static str, key: &'static str) -> Value {
        let (this, unused) = (self.clone(), unused.clone());
        let internal = Internal {
            label: "collect result",
            reason: "A hidden job stores one element's result for the combinator.",
            hidden: true,
        };
        internal_handler(internal, 1, move |value| {
            let Some(index) = unused.take() else { return Ok(Value::UNDEFINED) };
            let entry = if this.kind == Kind::AllSettled {
                js::record(&[("status", status.into()), (key, value.clone())])
            } else {
                value.clone()
            };
            this.results.borrow_mut()[index] = entry;
            match this.count_down() {
                Some(errors) if this.kind == Kind::Any => this.reject.apply(&[aggregate(errors)]),
                Some(values) => this.resolve.apply(&[values]),
                None => Ok(Value::UNDEFINED),
            }
        })
    }

    /// The array of results, once the last is in.
    fn count_down(&self) -> Option<Value> {
        self.remaining.set(self.remaining.get() - 1);
        (self.remaining.get() == 0).then(|| js::array(self.results.borrow().iter().cloned()))
    }
}

fn aggregate(errors: Value) -> Value {
    let error = js::ErrorKind::Plain
        .constructor()
        .construct_as(&intrinsics::get().aggregate_error, &["All promises were rejected".into()]);
    error.inspect(|error| error.hide("errors", errors)).unwrap_or_else(|error| error)
}
