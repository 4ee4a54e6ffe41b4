//! What each function of `fs` does to the disk, whether it is called at once, with a callback or for a promise.

use super::descriptors::{self, with_file};
use super::disk::{self, Entry, Fault};
use super::request::{Request, Second};
use crate::host::node::{DIRECTORY, buffer, path};
use crate::host::web::interface::Member::{Custom, Getter, Method};
use crate::host::web::interface::{Interface, this};
use crate::outcome;
use crate::runtime::apis;
use cutaway_js::{self as js, Value};
use std::cell::Cell;
use std::rc::Rc;

pub struct Operation {
    pub name: &'static str,
    pub syscall: &'static str,
    /// What comes between the path and the options.
    pub second: Second,
    pub changes_disk: bool,
    pub perform: fn(&Request) -> Result<Value, Failure>,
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
    reader("open", "open", open),
    by_descriptor("read", read),
    by_descriptor("fstat", stat),
    by_descriptor("close", close),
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

fn open(request: &Request) -> Result<Value, Failure> {
    if request.rest.first().is_some_and(|flags| !flags.is_nullish() && flags.as_string().as_deref() != Some("r")) {
        return Ok(outcome::unsupported("Opening a file other than to read it")?);
    }
    disk::find(&request.path)?;
    Ok(descriptors::open(&request.path))
}

fn close(request: &Request) -> Result<Value, Failure> {
    descriptors::close(&request.descriptor);
    Ok(Value::UNDEFINED)
}

/// Gives the number of bytes read.
fn read(request: &Request) -> Result<Value, Failure> {
    let number = |index: usize| {
        request.rest.get(index).and_then(Value::as_number).filter(|number| *number >= 0.0).map(|number| number as usize)
    };
    let (Some(buffer), Some(offset), Some(length)) = (request.rest.first(), number(1), number(2)) else {
        return Ok(outcome::unsupported("`read` without a buffer, an offset and a length")?);
    };
    if offset.saturating_add(length) as u64 > buffer.length()? {
        return Ok(outcome::unsupported("Reading past the end of a buffer")?);
    }
    let (bytes, current) = (disk::read(&request.path)?, with_file(&request.descriptor, |file| file.position)?);
    let rest = bytes.get(number(3).unwrap_or(current)..).unwrap_or_default();
    let taken = &rest[..rest.len().min(length)];
    js::charge(taken.len() as u64)?;
    (offset as u32..).zip(taken).try_for_each(|(index, &byte)| buffer.set(index, u32::from(byte)))?;
    if number(3).is_none() {
        with_file(&request.descriptor, |file| file.position += taken.len())?;
    }
    Ok(taken.len().into())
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
