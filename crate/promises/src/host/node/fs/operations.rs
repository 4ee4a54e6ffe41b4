//! What each function of `fs` does to the disk, whether it is called at once, with a callback or for a promise.

use super::descriptors;
use super::disk::{self, Entry, Fault};
use crate::host::node::{DIRECTORY, buffer, path};
use crate::host::web::interface::Member::{Custom, Getter, Method};
use crate::host::web::interface::{Interface, this};
use crate::host::web::{option, wrong_type};
use crate::outcome;
use crate::runtime::apis;
use cutaway_js::{self as js, Completion, Value};
use cutaway_report::prose;
use std::cell::Cell;
use std::rc::Rc;

/// A real machine has files in these, so the disk cannot say that they are missing.
const SYSTEM_FOLDERS: [&str; 8] = ["bin", "dev", "etc", "lib", "proc", "sys", "usr", "var"];
const UNMODELLED_OPTIONS: [&str; 4] = ["signal", "withFileTypes", "bigint", "throwIfNoEntry"];

pub struct Operation {
    pub name: &'static str,
    pub syscall: &'static str,
    /// What comes between the path and the options.
    pub second: Second,
    pub changes_disk: bool,
    pub perform: fn(&Request) -> Result<Value, Failure>,
}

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
    destination: String,
    data: Vec<u8>,
    encoding: Value,
    flag: Option<String>,
    is_recursive: bool,
    is_forced: bool,
}

pub enum Failure {
    Disk(Fault),
    /// In another call than the operation's usual one.
    During(&'static str, Fault),
    Thrown(Value),
}

#[derive(Default)]
struct TemporaryFolders(Cell<u32>);

const fn reader(
    name: &'static str,
    syscall: &'static str,
    perform: fn(&Request) -> Result<Value, Failure>,
) -> Operation {
    Operation { name, syscall, second: Second::Nothing, changes_disk: false, perform }
}

const fn writer(operation: Operation, second: Second) -> Operation {
    Operation { second, changes_disk: true, ..operation }
}

const fn by_descriptor(name: &'static str, perform: fn(&Request) -> Result<Value, Failure>) -> Operation {
    Operation { second: Second::ByDescriptor, ..reader(name, name, perform) }
}

/// # Panics
/// If there is no such operation.
pub fn operation(name: &str) -> &'static Operation {
    OPERATIONS.iter().find(|operation| operation.name == name).expect("callers name operations of the table")
}

pub static OPERATIONS: [Operation; 18] = [
    reader("open", "open", descriptors::open),
    by_descriptor("read", descriptors::read),
    by_descriptor("fstat", stat),
    by_descriptor("close", descriptors::close),
    reader("readFile", "open", read_file),
    reader("stat", "stat", stat),
    reader("lstat", "lstat", stat),
    reader("access", "access", |request| Ok(disk::find(&request.path).map(drop)?.into())),
    reader("readdir", "scandir", read_folder),
    writer(reader("writeFile", "open", |request| write_file(request, "w")), Second::Data),
    writer(reader("appendFile", "open", |request| write_file(request, "a")), Second::Data),
    writer(reader("copyFile", "copyfile", copy), Second::Path),
    writer(reader("rename", "rename", rename), Second::Path),
    writer(reader("unlink", "unlink", unlink), Second::Nothing),
    writer(reader("mkdir", "mkdir", make_folder), Second::Nothing),
    writer(reader("mkdtemp", "mkdtemp", make_temporary_folder), Second::Nothing),
    writer(reader("rmdir", "rmdir", remove_folder), Second::Nothing),
    writer(reader("rm", "lstat", remove), Second::Nothing),
];

static STATS: Interface = Interface {
    name: "Stats",
    parent: None,
    construct: None,
    members: &[
        Custom(Interface::untag),
        Method("isFile", 0, |call| Ok(matches!(*this::<Entry>(call)?, Entry::File(_)).into())),
        Method("isDirectory", 0, |call| Ok(matches!(*this::<Entry>(call)?, Entry::Folder).into())),
        Method("isSymbolicLink", 0, |_| Ok(false.into())),
        Getter("size", |call| match &*this::<Entry>(call)? {
            Entry::File(bytes) => Ok(bytes.len().into()),
            Entry::Folder => outcome::unsupported("The size of a folder"),
        }),
    ],
};

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Disk(fault)
    }
}

impl From<Value> for Failure {
    fn from(error: Value) -> Self {
        Self::Thrown(error)
    }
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

fn read_file(request: &Request) -> Result<Value, Failure> {
    if request.flag.as_ref().is_some_and(|flag| flag != "r") {
        return Ok(outcome::unsupported("Reading with this `flag`")?);
    }
    Ok(match disk::read(&request.path) {
        Err(Fault::IsFolder) => return Err(Failure::During("read", Fault::IsFolder)),
        bytes if request.encoding.is_truthy() => buffer::decode(&bytes?, &request.encoding)?,
        bytes => buffer::create(&bytes?)?,
    })
}

fn write_file(request: &Request, default_flag: &str) -> Result<Value, Failure> {
    let old = disk::read(&request.path).ok();
    let kept = match request.flag.as_deref().unwrap_or(default_flag).trim_end_matches('+') {
        "wx" | "ax" if old.is_some() => return Err(Fault::Exists.into()),
        "a" => old.as_deref().unwrap_or_default(),
        "w" | "wx" | "ax" => &[],
        _ => return Ok(outcome::unsupported("Writing with this `flag`")?),
    };
    Ok(disk::put(&request.path, Entry::File([kept, &request.data].concat().into()))?.into())
}

fn stat(request: &Request) -> Result<Value, Failure> {
    Ok(STATS.instance(Rc::new(disk::find(&request.path)?)))
}

fn read_folder(request: &Request) -> Result<Value, Failure> {
    if request.is_recursive {
        return Ok(outcome::unsupported("A recursive `readdir`")?);
    }
    let paths = disk::contents(&request.path)?;
    let children = paths.iter().map(|path| path::split(path)).filter(|(folder, _)| *folder == request.path);
    Ok(js::array(children.map(|(_, name)| name.into())))
}

fn copy(request: &Request) -> Result<Value, Failure> {
    if let Entry::Folder = disk::find(&request.path)? {
        return Ok(outcome::unsupported("Copying or renaming a folder")?);
    }
    Ok(disk::put(&request.destination, disk::find(&request.path)?)?.into())
}

fn rename(request: &Request) -> Result<Value, Failure> {
    copy(request).and_then(|done| if request.path == request.destination { Ok(done) } else { unlink(request) })
}

fn unlink(request: &Request) -> Result<Value, Failure> {
    Ok(disk::read(&request.path).map(|_| disk::remove(&request.path))?.into())
}

fn make_folder(request: &Request) -> Result<Value, Failure> {
    if !request.is_recursive || !apis::MKDIR_CAN_RECURSE.applies() || disk::read(&request.path).is_ok() {
        return Ok(disk::put(&request.path, Entry::Folder)?.into());
    }
    let (written, mut first) = (request.written[0].as_str(), None);
    for end in written.match_indices('/').map(|(index, _)| index).filter(|&end| end > 0).chain([written.len()]) {
        js::charge(end as u64)?;
        let folder = path::resolve(DIRECTORY, &written[..end]);
        if disk::find(&folder).is_err() {
            disk::put(&folder, Entry::Folder)?;
            first = first.or(Some(&written[..end]));
        }
    }
    Ok(first.filter(|_| apis::MKDIR_GIVES_FIRST_FOLDER.applies()).map(Value::from).unwrap_or_default())
}

fn make_temporary_folder(request: &Request) -> Result<Value, Failure> {
    let count = &js::state::<TemporaryFolders>().0;
    let name = format!("{}{:06}", request.written[0], count.replace(count.get() + 1));
    disk::put(&path::resolve(DIRECTORY, &name), Entry::Folder)?;
    Ok(name.into())
}

fn remove_folder(request: &Request) -> Result<Value, Failure> {
    if request.is_recursive {
        return Ok(outcome::unsupported("A recursive `rmdir`")?);
    }
    if disk::contents(&request.path)?.is_empty() {
        disk::remove(&request.path);
        Ok(Value::UNDEFINED)
    } else {
        Err(Fault::NotEmpty.into())
    }
}

fn remove(request: &Request) -> Result<Value, Failure> {
    match disk::find(&request.path) {
        Ok(Entry::Folder) if !request.is_recursive => Ok(outcome::unsupported("`rm` of a folder without `recursive`")?),
        Err(fault) if !request.is_forced => {
            Err(Failure::During(if apis::RM_STARTS_WITH_LSTAT.applies() { "lstat" } else { "stat" }, fault))
        }
        _ => {
            disk::remove(&request.path);
            Ok(Value::UNDEFINED)
        }
    }
}
