//! Functions as the author wrote them, whatever they were rewritten to.

use crate::syntax::{Site, SiteKind};
use crate::{intrinsics, program};
use cutaway_js::{Completion, Value};
use std::rc::Rc;

/// The payload of an async function or async generator function.
pub struct AsyncFunction {
    pub is_generator: bool,
    pub site: Rc<Site>,
}

/// What `Function.prototype.toString` gives.
pub fn text(function: &Value) -> Completion<String> {
    if let Some(function) = function.payload::<AsyncFunction>()
        && let SiteKind::AsyncFunction { text, .. } = &function.site.kind
    {
        return Ok(text.clone());
    }
    let text = intrinsics::get().function_to_string.call(function, &[])?.to_text()?;
    Ok(match text.strip_suffix("{\n    [native code]\n}") {
        Some(head) if head.starts_with("function bound ") => "function () { [native code] }".to_owned(),
        Some(head) => format!("{head}{{ [native code] }}"),
        None => program::original_text(&text).unwrap_or(text),
    })
}
