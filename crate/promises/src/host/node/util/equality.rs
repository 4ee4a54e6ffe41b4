//! Deep equality, strict and loose, as `assert` and `util.isDeepStrictEqual` have it.

use crate::host::console::{self, contents};
use crate::runtime::library;
use crate::{names, outcome};
use cutaway_js::{self as js, Class, Completion, Value};

/// Keeps the walk well inside the Rust stack.
const MAX_DEPTH: usize = 100;

struct Comparison {
    is_strict: bool,
    /// The pairs being compared, which a cycle may take to be equal.
    open: Vec<[Value; 2]>,
}

pub fn deep(left: &Value, right: &Value, is_strict: bool) -> Completion<bool> {
    Comparison { is_strict, open: Vec::new() }.values(left, right)
}

/// `assert.strictEqual`'s test, or `assert.equal`'s.
pub fn shallow(left: &Value, right: &Value, is_strict: bool) -> Completion<bool> {
    match (left.as_number(), right.as_number()) {
        _ if is_strict && library::STRICT_EQUAL_IS_SAME_VALUE.applies() => Ok(left.is(right)),
        (Some(one), Some(other)) => Ok(one == other || (left.is(right) && library::NAN_IS_LOOSELY_EQUAL.applies())),
        _ if is_strict => Ok(left.is(right)),
        _ => left.loosely_equals(right),
    }
}

impl Comparison {
    fn values(&mut self, left: &Value, right: &Value) -> Completion<bool> {
        js::charge(10 + self.open.len() as u64)?;
        if !left.is_object() || !right.is_object() {
            return Ok(left.is_object() == right.is_object() && shallow(left, right, self.is_strict)?);
        }
        if left.is(right) || self.open.iter().any(|[one, other]| one.is(left) && other.is(right)) {
            return Ok(true);
        }
        if left.is_function() || right.is_function() {
            return Ok(false);
        }
        self.open.push([left.clone(), right.clone()]);
        let are_equal = self.objects(left, right);
        self.open.pop();
        are_equal
    }

    fn objects(&mut self, left: &Value, right: &Value) -> Completion<bool> {
        let is_unclear = |object: &Value| {
            names::reject_stand_in(object).is_err()
                || object.is_instance()
                || matches!(object.class(), Class::Proxy | Class::WeakMap | Class::WeakSet | Class::ArrayBuffer)
                || (console::is_error(object) && ["cause", "errors"].iter().any(|&key| object.own_value(key).is_some()))
        };
        let are_alike = left.class_name() == right.class_name();
        // Node versions disagree about these.
        if self.open.len() > MAX_DEPTH || is_unclear(left) || is_unclear(right) || !(are_alike || self.is_strict) {
            return outcome::unsupported("Comparing such objects deeply");
        }
        if !are_alike || (self.is_strict && !left.prototype()?.is(&right.prototype()?)) {
            return Ok(false);
        }
        let same = |read: &dyn Fn(&Value) -> Completion| Ok::<_, Value>(read(left)?.is(&read(right)?));
        let has_same_state = match left.class_name().as_str() {
            "Array" => same(&|array| array.get("length"))?,
            "Error" => same(&|error| error.get("message"))? && same(&|error| error.get("name"))?,
            "RegExp" => same(&|pattern| pattern.invoke("toString", &[]))?,
            "Date" | "Number" | "String" | "Boolean" | "BigInt" | "Symbol" => {
                same(&|boxed| boxed.invoke("valueOf", &[]))?
            }
            "Map" | "Set" => self.collections(left, right)?,
            _ => true,
        };
        Ok(has_same_state && self.properties(left, right)?)
    }

    fn properties(&mut self, left: &Value, right: &Value) -> Completion<bool> {
        let [mut keys, mut others] = [left.enumerable_keys()?, right.enumerable_keys()?];
        if !self.is_strict || !library::STRICT_EQUAL_IS_SAME_VALUE.applies() {
            keys.retain(Value::is_string);
            others.retain(Value::is_string);
        }
        for key in &keys {
            let is_shared = right.own_property(key)?.is_some_and(|property| property.enumerable);
            if !is_shared || !self.values(&left.get(key)?, &right.get(key)?)? {
                return Ok(false);
            }
        }
        Ok(keys.len() == others.len())
    }

    /// Pairs the entries off, in any order.
    fn collections(&mut self, left: &Value, right: &Value) -> Completion<bool> {
        let mut unpaired = contents::entries(right)?;
        'entries: for [key, value] in contents::entries(left)? {
            for (index, [other_key, other_value]) in unpaired.iter().enumerate() {
                if self.values(&key, other_key)? && self.values(&value, other_value)? {
                    unpaired.remove(index);
                    continue 'entries;
                }
            }
            return Ok(false);
        }
        Ok(unpaired.is_empty())
    }
}
