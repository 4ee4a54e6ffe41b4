//! A virtual disk. It starts with the snippet in its folder and an empty temporary folder, and lasts for one run.

use crate::host::node::{DIRECTORY, FILENAME, TEMPORARY_DIRECTORY, path};
use crate::program;
use cutaway_js as js;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone)]
pub enum Entry {
    File(Rc<[u8]>),
    Folder,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Missing,
    Exists,
    NotFolder,
    IsFolder,
    NotEmpty,
}

/// By absolute path.
struct Disk(RefCell<FxHashMap<String, Entry>>);

impl Default for Disk {
    fn default() -> Self {
        let mut entries = FxHashMap::default();
        entries.insert(FILENAME.to_owned(), Entry::File(program::source().text().as_bytes().into()));
        for folder in ["/", DIRECTORY, TEMPORARY_DIRECTORY] {
            entries.insert(folder.to_owned(), Entry::Folder);
        }
        Self(entries.into())
    }
}

impl Fault {
    /// Linux's number, name and description.
    pub fn details(self) -> (i32, &'static str, &'static str) {
        match self {
            Self::Missing => (-2, "ENOENT", "no such file or directory"),
            Self::Exists => (-17, "EEXIST", "file already exists"),
            Self::NotFolder => (-20, "ENOTDIR", "not a directory"),
            Self::IsFolder => (-21, "EISDIR", "illegal operation on a directory"),
            Self::NotEmpty => (-39, "ENOTEMPTY", "directory not empty"),
        }
    }
}

pub fn find(path: &str) -> Result<Entry, Fault> {
    let disk = js::state::<Disk>();
    let entries = disk.0.borrow();
    let is_under_file = || matches!(entries.get(path::split(path).0), Some(Entry::File(_)));
    entries.get(path).cloned().ok_or_else(|| if is_under_file() { Fault::NotFolder } else { Fault::Missing })
}

pub fn read(path: &str) -> Result<Rc<[u8]>, Fault> {
    match find(path)? {
        Entry::File(bytes) => Ok(bytes),
        Entry::Folder => Err(Fault::IsFolder),
    }
}

/// The paths of everything below a folder, sorted.
pub fn contents(folder: &str) -> Result<Vec<String>, Fault> {
    let Entry::Folder = find(folder)? else { return Err(Fault::NotFolder) };
    let (disk, prefix) = (js::state::<Disk>(), format!("{folder}/"));
    let entries = disk.0.borrow();
    drop(js::charge(4 * entries.len() as u64));
    let mut paths: Vec<_> = entries.keys().filter(|path| path.starts_with(&prefix)).cloned().collect();
    tiny_sort::stable::sort(&mut paths);
    Ok(paths)
}

/// Makes a folder, or makes or replaces a file.
pub fn put(path: &str, entry: Entry) -> Result<(), Fault> {
    let Entry::Folder = find(path::split(path).0)? else { return Err(Fault::NotFolder) };
    match (find(path), &entry) {
        (Ok(_), Entry::Folder) => return Err(Fault::Exists),
        (Ok(Entry::Folder), _) => return Err(Fault::IsFolder),
        // The disk is outside the engine's heap, so the work budget is what bounds it.
        (_, Entry::File(bytes)) => drop(js::charge(bytes.len() as u64 / 2)),
        _ => {}
    }
    js::state::<Disk>().0.borrow_mut().insert(path.to_owned(), entry);
    Ok(())
}

/// Removes a file, or a folder with all that it holds.
pub fn remove(path: &str) {
    for path in contents(path).unwrap_or_default().iter().map(String::as_str).chain([path]) {
        js::state::<Disk>().0.borrow_mut().remove(path);
    }
}
