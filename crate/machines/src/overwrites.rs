//! Finds the updates that a program's own run loses, whatever the shape of its code.
//!
//! The program runs again with its reads and writes watched. An update is lost where a call reads some state, other
//! code changes it, and the call overwrites it without having looked again. A call includes the calls that it makes.
//!
//! An object's whole content counts as one more piece of state. To load the reference is to read it, and to replace
//! the object in its field, or to clear a collection, is to overwrite it.

use crate::drive;
use crate::program::Program;
use crate::trace::{self, Tracer};
use crate::witness::is_plumbing;
use cutaway_clr::{Event, FrameView, Loader, Machine, MethodInfo, Object, Observer, Settings};
use cutaway_report::{ByteSpan, Source};
use rustc_hash::FxHashMap;

const MAX_CELLS: usize = 50_000;
const MAX_HISTORY: usize = 256;
const MAX_LOOKUPS: usize = 32;
const MAX_FRAMES: usize = 16;
const MAX_FOUND: usize = 16;
/// Parts of the names of the methods that change a collection. Others write too, but to their results.
const CHANGING: [&str; 10] =
    ["Add", "Append", "Clear", "Enqueue", "Insert", "Push", "Remove", "Union", "Update", "set_"];

pub struct Overwrite {
    pub read: ByteSpan,
    pub suspension: ByteSpan,
    /// The change that is lost.
    pub change: ByteSpan,
    pub write: ByteSpan,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Cell {
    At(u32),
    ContentOf(Object),
    /// Which keys a dictionary has.
    KeysOf(Object),
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// With the reference that it gave, if it gave one.
    Read(Option<Object>),
    Write,
    /// A write that builds on the value before it with no await in between, such as `++` or `Add`.
    Update,
}

#[derive(Clone, Copy)]
struct Access {
    kind: Kind,
    task: Option<usize>,
    turn: u32,
    span: ByteSpan,
}

impl Access {
    fn is_read(&self) -> bool {
        matches!(self.kind, Kind::Read(_))
    }
}

struct Watcher<'a> {
    program: &'a Program,
    tracer: Tracer<'a>,
    /// Counts the stretches of code between one entry or exit of an async call and the next.
    turn: u32,
    histories: FxHashMap<Cell, Vec<Access>>,
    /// Each with the object that it replaced, if any. That loses nothing if the old one is used again.
    found: Vec<(Overwrite, Option<Object>)>,
}

pub fn find(source: &Source, program: &Program, steps: u64) -> Vec<Overwrite> {
    let mut machine = program.machine(steps, |settings| Settings {
        watches: trace::is_move_next,
        reports_writes: true,
        reports_reads: |loader, method| !is_plumbing(loader, method),
        ..settings
    });
    let tracer = Tracer::new(source, &program.functions, 0);
    let mut watcher = Watcher { program, tracer, turn: 0, histories: FxHashMap::default(), found: Vec::new() };
    // What was lost stays lost, however the run ends.
    let _ = drive::drive(&mut machine, program, &mut watcher, &mut Vec::new());
    watcher.found.into_iter().map(|(overwrite, _)| overwrite).collect()
}

/// Where the snippet stands, and the library's frame that it has called, if any.
fn place(machine: &Machine) -> Option<(ByteSpan, Option<FrameView>)> {
    let mut called = None;
    for frame in machine.frames().rev().take(MAX_FRAMES) {
        let method = machine.loader().method_info(frame.method);
        if !method.id.in_snippet() {
            called = Some(frame);
        } else if let Some(span) = frame.span.filter(|_| !is_automatic(machine.loader(), &method)) {
            return Some((span, called));
        }
    }
    None
}

/// Whether a method is an accessor of an automatic property, whose use says more than its declaration.
fn is_automatic(loader: &Loader, method: &MethodInfo) -> bool {
    let name = &method.def.name;
    name.strip_prefix("get_").or(name.strip_prefix("set_")).is_some_and(|property| {
        let field = format!("<{property}>k__BackingField");
        loader.assembly().type_def(method.def.owner).fields.iter().any(|it| *it.name == field)
    })
}

impl Watcher<'_> {
    fn record(&mut self, cell: Cell, access: Access) {
        let history = self.histories.entry(cell).or_default();
        let mut most = MAX_HISTORY;
        if let Cell::KeysOf(_) = cell {
            // Each new entry copies this history, so it is kept short.
            history.pop_if(|lookup| (lookup.turn, lookup.span) == (access.turn, access.span));
            most = MAX_LOOKUPS;
        }
        if history.len() >= most {
            history.drain(..most / 2);
        }
        history.push(access);
    }

    fn history(&self, cell: Cell) -> &[Access] {
        self.histories.get(&cell).map_or(&[], Vec::as_slice)
    }

    /// Whether this is an object whose content has changed, and so no number that only looks like a reference.
    fn has_changed(&self, object: Object) -> bool {
        self.history(Cell::ContentOf(object)).iter().any(|access| !access.is_read())
    }

    /// The change that a write of this cell would undo.
    fn undone(&self, cell: Cell, write: Access) -> Option<(Overwrite, Access)> {
        let history = self.history(cell);
        let position = history.iter().rposition(|access| !access.is_read())?;
        let change = history[position];
        // What `Main` or a caller of both has read is no part of either's work.
        let is_apart = |&task: &usize| {
            let function = self.tracer.tasks[task].function.map(|index| &self.program.functions[index]);
            function.is_some_and(|function| !function.key.ends_with(".Main"))
                && self.tracer.lineage(change.task).all(|other| other != task)
        };
        let call = self.tracer.lineage(write.task).take_while(is_apart).last()?;
        let is_own = |access: &Access| self.tracer.lineage(access.task).any(|task| task == call);
        let latest = history.iter().rposition(is_own).filter(|&latest| latest < position)?;
        let read = history[latest];
        // To set a value twice loses nothing, unless the second rests on what was there before the first.
        let is_relied_on = !self.program.idle_reads.contains(&read.span)
            && !history[..latest].iter().rfind(|access| !access.is_read()).is_some_and(is_own);
        (read.is_read() && (change.kind == Kind::Update || is_relied_on)).then_some(())?;
        let suspended =
            self.tracer.lineage(write.task).map(|task| &self.tracer.tasks[task]).find(|task| task.has_suspended);
        Some((
            Overwrite { read: read.span, suspension: suspended?.span, change: change.span, write: write.span },
            change,
        ))
    }

    fn keep(&mut self, overwrite: Overwrite, replaced: Option<Object>) {
        if self.found.len() < MAX_FOUND && self.found.iter().all(|(known, _)| known.write != overwrite.write) {
            self.found.push((overwrite, replaced));
        }
    }

    fn overwrite(&mut self, cell: Cell, mut write: Access) {
        let latest = self.history(cell).last().copied();
        if latest.is_some_and(|read| read.is_read() && read.turn == write.turn) {
            write.kind = Kind::Update;
        } else if let Some((overwrite, _)) = self.undone(cell, write) {
            self.keep(overwrite, None);
        }
        self.record(cell, write);
    }

    /// Checks a write to a field for changes to the object that it held.
    fn replace(&mut self, field: Cell, write: Access) {
        let Some(Kind::Read(Some(old))) = self.history(field).last().map(|access| access.kind) else { return };
        let Some((overwrite, change)) = self.undone(Cell::ContentOf(old), write) else { return };
        // A variable of the call's own is not how others reach the object.
        if self.history(field).iter().any(|access| access.task == change.task) {
            self.keep(overwrite, Some(old));
        }
    }

    fn read(&mut self, machine: &Machine, address: u32, access: Access, called: Option<FrameView>) {
        let held = machine.reference_at(address);
        let read = Access { kind: Kind::Read(held), ..access };
        self.record(Cell::At(address), read);
        if let Some(called) = called {
            let cell = match &*machine.loader().method_info(called.method).def.name {
                "ContainsKey" | "GetValueOrDefault" | "TryGetValue" => Cell::KeysOf,
                "get_Length" => Cell::ContentOf,
                _ => return,
            };
            machine.argument(&called, 0).object().into_iter().for_each(|receiver| self.record(cell(receiver), read));
        } else if let Some(held) = held {
            self.record(Cell::ContentOf(held), read);
            self.found.retain(|(_, replaced)| *replaced != Some(held));
        }
    }

    fn wrote(&mut self, machine: &Machine, address: u32, write: Access, called: Option<FrameView>) {
        let cell = Cell::At(address);
        if let Some(called) = called {
            let method = machine.loader().method_info(called.method);
            let (owner, name) = (machine.loader().full_name(method.owner), &*method.def.name);
            let is_collection = owner.starts_with("System.Collections.") || owner == "System.Text.StringBuilder";
            if is_collection && !method.def.is_static && CHANGING.iter().any(|verb| name.contains(verb)) {
                let receiver = machine.argument(&called, 0).object();
                return receiver.into_iter().for_each(|collection| self.changed(collection, name, cell, write));
            }
            // The library's other writes are to its own buffers and bookkeeping.
            if !owner.ends_with(".Interlocked") && !owner.ends_with(".Volatile") {
                return;
            }
        }
        // To store a reference where it already is, as `text = text.Append(…)` does, changes nothing.
        let held = self.history(cell).last().map(|access| access.kind);
        if machine.reference_at(address).is_some_and(|it| held == Some(Kind::Read(Some(it))) && self.has_changed(it)) {
            return;
        }
        self.replace(cell, write);
        self.overwrite(cell, write);
    }

    /// A method of a collection has written one of its cells.
    fn changed(&mut self, collection: Object, method: &str, cell: Cell, write: Access) {
        let (content, update) = (Cell::ContentOf(collection), Access { kind: Kind::Update, ..write });
        if matches!(method, "Clear" | "set_Length") {
            // The last load only fetched the receiver.
            self.histories.entry(content).or_default().pop_if(|access| access.is_read());
            return self.overwrite(content, write);
        }
        self.record(content, update);
        if self.history(cell).is_empty() {
            // Any lookup so far may have been for this new entry.
            self.histories.insert(cell, self.history(Cell::KeysOf(collection)).to_vec());
        }
        if method == "set_Item" { self.overwrite(cell, write) } else { self.record(cell, update) }
    }
}

impl Observer for Watcher<'_> {
    fn wants_detail(&self) -> bool {
        false
    }

    fn see(&mut self, machine: &Machine, event: Event) {
        let (Event::Read(address) | Event::Wrote { address, .. }) = event else {
            self.turn += 1;
            return self.tracer.see(machine, event);
        };
        let Some((span, called)) = place(machine).filter(|_| self.histories.len() < MAX_CELLS) else { return };
        let access = Access { kind: Kind::Write, task: self.tracer.innermost_task(machine), turn: self.turn, span };
        let Event::Wrote { holder, .. } = event else { return self.read(machine, address, access, called) };
        if let (Some(holder), None) = (holder, called) {
            self.record(Cell::ContentOf(holder), access);
        }
        self.wrote(machine, address, access, called);
    }
}
