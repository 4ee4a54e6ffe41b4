//! QuickJS reads `Symbol.iterator` twice from what it spreads, and a getter or a proxy would notice.

use crate::intrinsics;
use crate::syntax::{Operand, Site, SiteKind, Use};
use cutaway_js::{self as js, Class, Completion, Value};

/// The operand, or a stand-in that has done the one read for it.
pub(super) fn read_once(site: &Site, operand: Value) -> Completion {
    let is_spread =
        matches!(site.kind, SiteKind::Operand(Operand { used_by: Use::ArraySpread | Use::ArgumentSpread, .. }));
    let key = &intrinsics::get().symbols.iterator;
    if !is_spread || !is_watched(&operand, key)? {
        return Ok(operand);
    }
    let (mut method, stand_in) = (operand.get(key)?, js::object_with(&Value::NULL));
    if method.is_function() {
        method = js::function("", 0, move |_| method.call(&operand, &[]));
    }
    stand_in.put(key, method);
    Ok(stand_in)
}

fn is_watched(operand: &Value, key: &Value) -> Completion<bool> {
    let mut object = operand.clone();
    while object.is_object() && object.class() != Class::Proxy {
        if let Some(property) = object.own_property(key)? {
            return Ok(property.getter.is_some());
        }
        object = object.prototype()?;
    }
    Ok(object.is_object())
}
