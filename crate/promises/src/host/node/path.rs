//! The basics of `path`, as on Linux.

use super::{DIRECTORY, errors};
use crate::names;
use cutaway_js::{self as js, Completion, Value};

type Function = fn(&[String]) -> Value;

pub fn create() -> Completion {
    let functions: [(&str, usize, Function); 7] = [
        ("join", 0, |parts| join(parts).into()),
        ("resolve", 0, |parts| parts.iter().fold(DIRECTORY.to_owned(), |base, part| resolve(&base, part)).into()),
        ("normalize", 1, |args| normalize(&args[0]).into()),
        ("isAbsolute", 1, |args| args[0].starts_with('/').into()),
        ("dirname", 1, |args| split(&args[0]).0.into()),
        ("basename", 1, |args| {
            let name = split(&args[0]).1;
            let stem = args.get(1).and_then(|suffix| name.strip_suffix(suffix.as_str()));
            stem.filter(|stem| !stem.is_empty() || args[0] == name).unwrap_or(name).into()
        }),
        ("extname", 1, |args| {
            let name = split(&args[0]).1;
            name.rfind('.').filter(|&dot| dot > 0 && name != "..").map_or("", |dot| &name[dot..]).into()
        }),
    ];
    let module = js::record(&[("sep", "/".into()), ("delimiter", ":".into())]);
    for (name, required, function) in functions {
        module.method(name, required as u32, move |call| {
            // What follows a function's one path is optional, and may be the index from an array's `map`.
            let count = if required == 0 || name == "basename" { call.args.len().max(required) } else { required };
            let text = |index| call[index].as_string().map_or_else(|| not_a_path(&call[index]), Ok);
            Ok(function(&(0..count).map(text).collect::<Completion<Vec<_>>>()?))
        });
    }
    names::conform(&module, "host/path");
    Ok(module)
}

fn not_a_path(value: &Value) -> Completion<String> {
    errors::invalid_argument("path", "string", value)
}

fn join(parts: &[String]) -> String {
    normalize(&parts.iter().map(String::as_str).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("/"))
}

/// An absolute path with no slash at its end.
pub fn resolve(base: &str, path: &str) -> String {
    normalize(&if path.starts_with('/') { format!("{path}/.") } else { format!("{base}/{path}/.") })
}

fn normalize(path: &str) -> String {
    let (is_absolute, mut parts) = (path.starts_with('/'), Vec::new());
    for part in path.split('/').filter(|part| !["", "."].contains(part)) {
        match parts.last() {
            Some(&last) if part == ".." && last != ".." => drop(parts.pop()),
            None if part == ".." && is_absolute => {}
            _ => parts.push(part),
        }
    }
    let (start, end) = (if is_absolute { "/" } else { "" }, if path.ends_with('/') { "/" } else { "" });
    match parts.is_empty() {
        true if is_absolute => start.to_owned(),
        true => format!(".{end}"),
        false => format!("{start}{}{end}", parts.join("/")),
    }
}

/// The folder and the name.
pub fn split(path: &str) -> (&str, &str) {
    match path.trim_end_matches('/').rsplit_once('/') {
        Some(("", name)) => ("/", name),
        Some(parts) => parts,
        None => (if path.starts_with('/') { "/" } else { "." }, path.trim_end_matches('/')),
    }
}

/// The part of `url` by which a module finds its own file.
pub fn create_url_module() -> Completion {
    let module = js::object();
    module.method("fileURLToPath", 1, |call| {
        match call[0].as_string().as_deref().and_then(|url| url.strip_prefix("file://")) {
            Some(path) if path.starts_with('/') && !path.contains(['%', '?', '#']) => Ok(path.into()),
            _ => crate::outcome::unsupported("This use of `fileURLToPath`"),
        }
    });
    names::conform(&module, "host/url");
    Ok(module)
}
