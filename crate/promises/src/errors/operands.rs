//! V8's messages for a value that cannot be iterated or destructured.
//!
//! They name the expression and the value, of which QuickJS says nothing, so rewritten code shows us each operand.

use super::describe::{brief, typed};
use crate::intrinsics;
use crate::program::{self, Place};
use crate::runtime::wording;
use crate::syntax::{Operand, Site, SiteKind, Use};
use cutaway_js::{self as js, Value};
use cutaway_report::ByteSpan;
use std::cell::Cell;
use std::rc::Rc;

const NO_ITERATOR: &str = "is not iterable (cannot read property Symbol(Symbol.iterator))";

#[derive(Default)]
struct Latest(Cell<Option<(Rc<Site>, Value)>>);

/// Remembers the operand, and returns it.
pub fn note_operand(site: Rc<Site>, value: &Value) -> Value {
    js::state::<Latest>().0.set(Some((site, value.clone())));
    value.clone()
}

/// The message for a built-in such as `Promise.all`.
pub fn not_iterable(value: &Value) -> String {
    match () {
        () if wording::DESCRIBES_OPERANDS.applies() => format!("{} {NO_ITERATOR}", typed(value)),
        () if value.is_nullish() => super::reading("Symbol(Symbol.iterator)", &brief(value)),
        () if wording::NAMES_NON_ITERABLES.applies() => format!("{} is not iterable", brief(value)),
        () => "undefined is not a function".to_owned(),
    }
}

pub fn not_async_iterable(site: Option<&Site>, value: &Value) -> String {
    match site.map(|site| &site.kind) {
        Some(SiteKind::Operand(Operand { text, is_call: true, .. })) => {
            format!("{text}(...) is not a function or its return value is not async iterable")
        }
        Some(SiteKind::Operand(Operand { text, .. })) => format!("{text} is not async iterable"),
        _ => super::unworded(&format!("{} is not async iterable", brief(value))),
    }
}

/// The message for syntax that iterates, if the latest operand is to blame.
pub fn iteration_failed() -> Option<String> {
    let (site, value) = js::state::<Latest>().0.take()?;
    let SiteKind::Operand(Operand { text, is_call, class, is_simple, used_by }) = &site.kind else { return None };
    if !value.is_nullish()
        && value.to_object().and_then(|object| object.has(&intrinsics::get().symbols.iterator)).ok()?
    {
        return None;
    }
    let is_modern = wording::DESCRIBES_OPERANDS.applies();
    let is_unnamed_pattern =
        is_modern && (matches!(used_by, Use::ArrayAssignment) || (matches!(used_by, Use::ArrayPattern) && !is_simple));
    Some(match used_by {
        Use::ObjectPattern { .. } | Use::ForAwait => return None,
        Use::ArgumentSpread if value.is_nullish() => {
            return (*is_simple && wording::NAMES_SPREAD_ARGUMENT.applies())
                .then(|| format!("{text} is not iterable (cannot read property {})", brief(&value)));
        }
        Use::ArgumentSpread if wording::EXPLAINS_SYNTAX.applies() => {
            "Spread syntax requires ...iterable[Symbol.iterator] to be a function".to_owned()
        }
        Use::ArgumentSpread if wording::NAMES_NON_ITERABLES.applies() => "Found non-callable @@iterator".to_owned(),
        Use::ArgumentSpread => "undefined is not a function".to_owned(),
        Use::ForOf | Use::ArraySpread | Use::ArrayPattern if class.is_some() => {
            let name = class.as_ref().filter(|_| is_modern || matches!(used_by, Use::ArrayPattern)).unwrap_or(text);
            format!("{name} is not a function or its return value is not iterable")
        }
        _ if *is_call => {
            let parentheses = if is_modern || matches!(used_by, Use::ArrayPattern) { "" } else { "(...)" };
            format!("{text}{parentheses} is not a function or its return value is not iterable")
        }
        Use::ArraySpread if is_modern && *is_simple && !wording::READING_PROPERTIES.applies() => not_iterable(&value),
        _ if is_unnamed_pattern && (value.is_nullish() || wording::READING_PROPERTIES.applies()) => {
            not_iterable(&value)
        }
        _ if is_unnamed_pattern => "undefined is not a function".to_owned(),
        _ => format!("{text} is not iterable"),
    })
}

/// QuickJS may place an arrow function at the token before it.
fn site_at_or_after(span: ByteSpan, pick: impl Fn(&Site) -> bool) -> Option<Rc<Site>> {
    [span.start, span.end, span.end + 1]
        .into_iter()
        .find_map(|offset| program::site_around(ByteSpan::new(offset, offset), &pick))
}

/// The message for an object pattern that met `undefined` or `null`.
pub fn destructuring_failed(place: Option<&Place>) -> Option<String> {
    let latest = js::state::<Latest>().0.take().filter(|(_, value)| value.is_nullish());
    let (site, subject, value) = match latest {
        Some((site, value)) => {
            let SiteKind::Operand(Operand { text, is_call, .. }) = &site.kind else { return None };
            (site.clone(), if *is_call { format!("{text}(...)") } else { text.clone() }, brief(&value))
        }
        // A parameter's value is not seen. It is a missing argument, unless the snippet could have passed `null`.
        None if program::source().text().contains("null") && wording::DESCRIBES_OPERANDS.applies() => return None,
        None => {
            let is_pattern = |site: &Site| matches!(site.kind, SiteKind::PatternParameter(Use::ObjectPattern { .. }));
            (site_at_or_after(place?.span, is_pattern)?, "undefined".to_owned(), "undefined".to_owned())
        }
    };
    let (SiteKind::Operand(Operand { used_by, .. }) | SiteKind::PatternParameter(used_by)) = &site.kind else {
        return None;
    };
    let Use::ObjectPattern { first_key, has_default } = used_by else { return None };
    Some(match (first_key, wording::DESCRIBES_OPERANDS.applies()) {
        (Some(key), true) if *has_default => super::reading(key, &value),
        (Some(key), true) => format!("Cannot destructure property '{key}' of '{subject}' as it is {value}."),
        (None, true) => format!("Cannot destructure '{subject}' as it is {value}."),
        (Some(key), false) => format!("Cannot destructure property `{key}` of 'undefined' or 'null'."),
        (None, false) => "Cannot destructure 'undefined' or 'null'.".to_owned(),
    })
}
