//! `MutationObserver`. The first change queues one microtask, which calls every observer that has records by then.

use super::lists;
use super::tree::{Node, Registration};
use crate::engine;
use crate::engine::microtasks::{self, Job};
use crate::host::web::interface::Member::Method;
use crate::host::web::interface::{Interface, this};
use crate::host::web::{misuse, option, wrong_type};
use crate::schema::Queue;
use crate::trace::{self, JobInfo};
use cutaway_js::{self as js, Call, Completion, Value};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub enum Change<'a> {
    Attribute(&'a str),
    Text,
    Children { added: &'a [Node], removed: &'a [Node], siblings: [Option<Value>; 2] },
}

struct Observer {
    callback: Value,
    serial: u32,
    epoch: Cell<u32>,
    deliveries: Cell<u32>,
    records: RefCell<Vec<Value>>,
}

#[derive(Default)]
struct Observers {
    last_serial: Cell<u32>,
    /// Those that the queued microtask will look at, in the order that they were made.
    waiting: RefCell<Vec<(u32, Value)>>,
}

pub static OBSERVER: Interface = Interface {
    name: "MutationObserver",
    parent: None,
    construct: Some(|call, prototype| {
        if !call[0].is_function() {
            return wrong_type("a function");
        }
        let serials = &js::state::<Observers>().last_serial;
        let (callback, serial) = (call[0].clone(), serials.replace(serials.get() + 1));
        Ok(js::instance(
            prototype,
            Rc::new(Observer { callback, serial, epoch: 0.into(), deliveries: 0.into(), records: vec![].into() }),
        ))
    }),
    members: &[
        Method("observe", 1, observe),
        Method("takeRecords", 0, |call| Ok(js::array(this::<Observer>(call)?.records.take()))),
        Method("disconnect", 0, |call| {
            let observer = this::<Observer>(call)?;
            observer.records.take();
            observer.epoch.update(|epoch| epoch + 1);
            Ok(Value::UNDEFINED)
        }),
    ],
};

static RECORD: Interface = Interface { name: "MutationRecord", parent: None, construct: None, members: &[] };

fn observe(call: &Call) -> Completion {
    let (observer, node) = (this::<Observer>(call)?, Node::argument(call, "MutationObserver")?);
    let flag = |name| option(&call[1], name).map(|flag| (!flag.is_undefined()).then(|| flag.is_truthy()));
    let filter = option(&call[1], "attributeFilter")?.present().map(|names| names.to_vec()).transpose()?;
    let (old_attributes, old_text) = (flag("attributeOldValue")?, flag("characterDataOldValue")?);
    let watches_attributes = flag("attributes")?.unwrap_or(old_attributes.is_some() || filter.is_some());
    let registration = Registration {
        observer: call.this.clone(),
        epoch: observer.epoch.get(),
        covers_subtree: flag("subtree")? == Some(true),
        watches_children: flag("childList")? == Some(true),
        attributes: watches_attributes.then_some(old_attributes == Some(true)),
        text: flag("characterData")?.unwrap_or(old_text.is_some()).then_some(old_text == Some(true)),
        attribute_filter: filter.map(|names| names.iter().map(Value::to_text).collect()).transpose()?,
    };
    if !registration.watches_children && registration.attributes.or(registration.text).is_none() {
        return misuse("", "The options ask for nothing to be observed");
    }
    let mut registrations = node.registrations.borrow_mut();
    registrations.retain(|other| js::charge(1).is_ok() && !other.observer.is(call.this));
    registrations.push(Rc::new(registration));
    Ok(Value::UNDEFINED)
}

pub fn notify(node: &Node, change: Change, old_value: Option<&str>) {
    // An observer gets one record, with the old value if any of its registrations wants that.
    let mut interested: Vec<(Value, bool)> = Vec::new();
    for ancestor in node.lineage() {
        for registration in registrations(&ancestor).iter().filter(|it| it.covers_subtree || ancestor.is(node)) {
            if let Change::Children { removed, .. } = change {
                follow(registration, removed);
            }
            let wants_old = registration.interest(&change).filter(|_| js::charge(1 + interested.len() as u64).is_ok());
            match (wants_old, interested.iter_mut().find(|(other, _)| other.is(&registration.observer))) {
                (Some(wants_old), Some(earlier)) => earlier.1 |= wants_old,
                (Some(wants_old), None) => interested.push((registration.observer.clone(), wants_old)),
                (None, _) => {}
            }
        }
    }
    for (observer, wants_old) in interested {
        queue_record(observer, record(node, &change, old_value.filter(|_| wants_old)));
    }
}

/// The node's own, and the transient ones that have not lapsed.
fn registrations(node: &Node) -> Vec<Rc<Registration>> {
    let mut all = node.registrations.borrow().clone();
    node.transients.borrow_mut().retain(|(registration, delivery)| {
        let is_due = |it: &Rc<Registration>| it.live_observer().is_some_and(|it| it.deliveries.get() == *delivery);
        registration.upgrade().filter(is_due).map(|registration| all.push(registration)).is_some()
    });
    all
}

/// An observer of a subtree goes on watching what leaves it, until its next delivery.
fn follow(registration: &Rc<Registration>, removed: &[Node]) {
    let Some(observer) = registration.live_observer().filter(|_| registration.covers_subtree) else { return };
    for node in removed.iter().take_while(|_| js::charge(4).is_ok()) {
        let (mut transients, weak) = (node.transients.borrow_mut(), Rc::downgrade(registration));
        transients.retain(|(other, _)| js::charge(1).is_ok() && !other.ptr_eq(&weak));
        transients.push((weak, observer.deliveries.get()));
        schedule(registration.observer.clone(), &observer);
    }
}

impl Registration {
    fn live_observer(&self) -> Option<Rc<Observer>> {
        self.observer.payload::<Observer>().filter(|observer| observer.epoch.get() == self.epoch)
    }

    /// If the change is watched: whether its old value is wanted.
    fn interest(&self, change: &Change) -> Option<bool> {
        self.live_observer()?;
        let passes = |name| self.attribute_filter.as_ref().is_none_or(|names| names.iter().any(|other| other == name));
        match *change {
            Change::Attribute(name) => self.attributes.filter(|_| passes(name)),
            Change::Text => self.text,
            Change::Children { .. } => self.watches_children.then_some(false),
        }
    }
}

fn record(node: &Node, change: &Change, old_value: Option<&str>) -> Value {
    let (kind, name, nodes, [previous, next]) = match *change {
        Change::Attribute(name) => ("attributes", Some(name), [&[][..]; 2], [None, None]),
        Change::Text => ("characterData", None, [&[][..]; 2], [None, None]),
        Change::Children { added, removed, ref siblings } => ("childList", None, [added, removed], siblings.clone()),
    };
    let [added, removed] = nodes.map(<[Node]>::to_vec).map(lists::node_list);
    let record = RECORD.instance(Rc::new(()));
    for (key, value) in [
        ("type", Some(kind.into())),
        ("target", Some(node.object.clone())),
        ("addedNodes", Some(added)),
        ("removedNodes", Some(removed)),
        ("previousSibling", previous),
        ("nextSibling", next),
        ("attributeName", name.map(Value::from)),
        ("attributeNamespace", None),
        ("oldValue", old_value.map(Value::from)),
    ] {
        record.hide(key, value.unwrap_or(Value::NULL));
    }
    record
}

fn queue_record(object: Value, record: Value) {
    let Some(observer) = object.payload::<Observer>() else { return };
    observer.records.borrow_mut().push(record);
    schedule(object, &observer);
    trace::note(|| ("mutation".to_owned(), "This change is observed. A queued microtask will report it.".to_owned()));
}

/// Makes sure that a queued microtask will look at the observer.
fn schedule(object: Value, observer: &Observer) {
    let observers = js::state::<Observers>();
    let is_first = observers.waiting.borrow().is_empty();
    let place = observers.waiting.borrow().binary_search_by_key(&observer.serial, |&(serial, _)| serial);
    if let Err(index) = place {
        observers.waiting.borrow_mut().insert(index, (observer.serial, object));
    }
    if is_first {
        let reason = "The mutation observers are called, each with all of its records so far.";
        let describe = || JobInfo::new("MutationObserver", trace::here(), reason);
        microtasks::enqueue(Job::new(trace::enqueue(Queue::Microtasks, false, describe), deliver));
    }
}

fn deliver() -> Completion<()> {
    for (_, object) in js::state::<Observers>().waiting.take() {
        let Some(observer) = object.payload::<Observer>() else { continue };
        observer.deliveries.update(|count| count + 1);
        if !observer.records.borrow().is_empty() {
            let args = [js::array(observer.records.take()), object.clone()];
            observer.callback.call(&object, &args).map_or_else(engine::report_exception, drop);
        }
    }
    Ok(())
}
