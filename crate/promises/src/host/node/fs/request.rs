//! The arguments of a file operation, read and checked when it is called.

use super::descriptors;
use crate::host::node::{DIRECTORY, buffer, path};
use crate::host::web::{option, wrong_type};
use crate::outcome;
use cutaway_js::{Completion, Value};
use cutaway_report::prose;

/// A real machine has files in these, so the disk cannot say that they are missing.
const SYSTEM_FOLDERS: [&str; 8] = ["bin", "dev", "etc", "lib", "proc", "sys", "usr", "var"];
const UNMODELLED_OPTIONS: [&str; 4] = ["signal", "withFileTypes", "bigint", "throwIfNoEntry"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Second {
    Nothing,
    Data,
    Path,
    /// The first argument is a descriptor rather than a path.
    ByDescriptor,
}

#[derive(Default)]
pub struct Request {
    /// The paths as they were written.
    pub written: Vec<String>,
    pub path: String,
    pub descriptor: Value,
    /// The arguments after the first.
    pub rest: Vec<Value>,
    pub destination: String,
    pub data: Vec<u8>,
    pub encoding: Value,
    pub flag: Option<String>,
    pub is_recursive: bool,
    pub is_forced: bool,
}

/// The absolute path that an argument names.
pub fn locate(argument: &Value) -> Completion<String> {
    let written = match argument.as_string() {
        Some(written) if !written.is_empty() && !written.contains('\0') => written,
        _ if argument.is_nullish() => return wrong_type("a path"),
        _ => return outcome::unsupported("Naming a file in this way"),
    };
    let path = path::resolve(DIRECTORY, &written);
    if path.split('/').nth(1).is_some_and(|top| top.is_empty() || SYSTEM_FOLDERS.contains(&top)) {
        return outcome::unsupported(&format!("The machine's own {}", prose::code(&path)));
    }
    Ok(path)
}

impl Request {
    pub fn read(second: Second, args: &[Value]) -> Completion<Self> {
        let argument = |index| args.get(index).cloned().unwrap_or_default();
        let rest = args.get(1..).unwrap_or_default().to_vec();
        if second == Second::ByDescriptor {
            return Ok(Self {
                path: descriptors::path_of(&argument(0))?,
                descriptor: argument(0),
                rest,
                ..Self::default()
            });
        }
        let options = argument(if second == Second::Nothing { 1 } else { 2 });
        for name in UNMODELLED_OPTIONS {
            if !option(&options, name)?.is_undefined() {
                return outcome::unsupported(&format!("The option `{name}` of `fs`"));
            }
        }
        let mut request = Self {
            path: locate(&argument(0))?,
            written: vec![argument(0).to_text()?],
            rest,
            encoding: if options.is_string() { options.clone() } else { option(&options, "encoding")? },
            flag: option(&options, "flag")?.as_string(),
            is_recursive: option(&options, "recursive")?.is_truthy(),
            is_forced: option(&options, "force")?.is_truthy(),
            ..Self::default()
        };
        match second {
            Second::Nothing | Second::ByDescriptor => {}
            Second::Data => request.data = buffer::encode(&argument(1), &request.encoding)?,
            Second::Path => {
                request.destination = locate(&argument(1))?;
                request.written.push(argument(1).to_text()?);
            }
        }
        Ok(request)
    }
}
