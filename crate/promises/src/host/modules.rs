//! `require` and `import`. The snippet is one file, so only the host's own modules can be loaded.

use super::node::builtins::builtin;
use super::node::errors::coded;
use crate::runtime::{self, Host, loops};
use crate::{names, outcome};
use cutaway_js::{self as js, Completion, ErrorKind, Value};
use cutaway_report::{ByteSpan, Severity, Status, prose};

pub fn require(specifier: &str) -> Completion {
    let name = specifier.strip_prefix("node:").filter(|_| loops::REQUIRE_TAKES_PREFIX.applies()).unwrap_or(specifier);
    if names::exists("modules", name) {
        return builtin(name);
    }
    if !specifier.starts_with("node:") && !names::is_module_anywhere(name) {
        return outcome::unsupported(&format!("Loading {}, which is not built into Node,", prose::code(specifier)));
    }
    let error = ErrorKind::Plain.new_error(&crate::errors::unworded(&format!("Cannot find module '{specifier}'")));
    error.put("code", "MODULE_NOT_FOUND");
    Err(error)
}

/// One export of a statically imported module, or its namespace.
fn import(span: ByteSpan, specifier: &str, export: Option<String>) -> Completion {
    let refuse = |status, code, message: String| {
        outcome::refuse(status, code, span, message, None);
        js::halt()
    };
    let name = specifier.strip_prefix("node:").unwrap_or(specifier);
    // In a page, a built-in's bare name is a mistake. Any other may stand for an import map, which we have not been shown.
    if !names::is_module_anywhere(name) || (runtime::host() != Host::Node && name != specifier) {
        let message = format!("Importing {} is not modelled.", prose::code(specifier));
        return refuse(Status::Unsupported, "unsupported", message);
    }
    if runtime::host() != Host::Node || !names::exists("modules", name) {
        let message = format!("{} has no module {}.", runtime::setup().runtime.name, prose::code(specifier));
        outcome::add(Severity::Info, "missing-builtin", span, message, None);
        return Err(not_found(specifier));
    }
    let module = builtin(name)?;
    match export.as_deref() {
        Some("default") => Ok(module),
        Some(export) if module.has(export)? => module.get(export),
        Some(export) => refuse(
            Status::Invalid,
            "missing-builtin",
            format!("{} has no export named {} here.", prose::code(specifier), prose::code(export)),
        ),
        None => Ok(js::object_with(&module)).inspect(|namespace| namespace.put("default", &module)),
    }
}

/// What the loader throws before any of the module runs.
fn not_found(specifier: &str) -> Value {
    if runtime::host() != Host::Node {
        let rule = r#"Relative references must start with either "/", "./", or "../"."#;
        return ErrorKind::Type.new_error(&format!("Failed to resolve module specifier \"{specifier}\". {rule}"));
    }
    if specifier.starts_with("node:") {
        return coded(ErrorKind::Plain, "ERR_UNKNOWN_BUILTIN_MODULE", &format!("No such built-in module: {specifier}"));
    }
    outcome::remark("virtual-disk", "The module is taken to be `/playground/snippet.mjs`, with no packages beside it.");
    let package = specifier.split('/').next().unwrap_or(specifier);
    let message = format!("Cannot find package '{package}' imported from /playground/snippet.mjs");
    coded(ErrorKind::Plain, "ERR_MODULE_NOT_FOUND", &message)
}

pub fn install_support(support: &Value) {
    support.method("import", 3, |call| {
        import(crate::program::site(&call[0])?.span, &call[1].to_text()?, call[2].as_string())
    });
    support.method("importLater", 1, |_| outcome::unsupported("`import()`, whose timing depends on the loader,"));
    support.method("importMeta", 0, |_| import_meta());
}

/// Has the snippet's address, and declines the rest.
fn import_meta() -> Completion {
    let meta = js::instance(&names::stand_in("This part of `import.meta`", false), std::rc::Rc::new(()));
    if runtime::host() == Host::Node {
        outcome::remark("virtual-disk", "The snippet is taken to be `/playground/snippet.js`, on a virtual disk.");
        meta.put("url", format!("file://{}", crate::program::SNIPPET_PATH));
    }
    Ok(meta)
}
