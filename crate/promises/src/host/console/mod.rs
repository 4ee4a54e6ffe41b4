//! `console`.

use crate::outcome;
use cutaway_js::{self as js, Completion, Value};

pub fn create() -> Completion {
    let console = js::object();
    for name in ["log", "info", "debug", "warn", "error"] {
        console.put(
            name,
            js::function(name, 0, |call| {
                if call.args.iter().any(Value::is_object) {
                    return outcome::unsupported("Printing an object");
                }
                let parts = call.args.iter().map(Value::display).collect::<Completion<Vec<_>>>()?;
                outcome::write(&(parts.join(" ") + "\n")).map(Value::from)
            }),
        );
    }
    super::names::conform(&console, "host/console");
    Ok(console)
}
