//! A C# compiler that emits what Roslyn emits, over a class library of our own that is itself written in C#.
//!
//! `symbols` knows declarations, `bind` reduces a method's code to the small language of `tree`, `flow` and
//! `ref_safety` check it, `lower` removes closures and suspensions from it, and `emit` writes its IL. The library is
//! parsed by the build, compiled a method at a time as it is reached, and kept from one snippet to the next.

mod attributes;
mod bind;
mod emit;
mod flow;
mod generics;
mod jobs;
mod listing;
mod lower;
mod machines;
mod metadata;
mod places;
mod program;
mod races;
mod ref_safety;
mod refusal;
mod settings;
mod symbols;
mod tree;

pub use jobs::JobVariable;
pub use listing::Line;
pub use machines::{Explained, StateMachine};
pub use program::Program;
pub use races::{LostUpdate, Races};
pub use settings::{Build, Settings};

use cutaway_csharp_syntax::tree::File;
use cutaway_il::Refusal;
use cutaway_report::{ByteSpan, MAX_SOURCE_BYTES, Status};
use std::cell::RefCell;
use std::rc::Rc;
use symbols::World;

/// What is kept for one framework.
#[derive(Default)]
struct Cache {
    world: Option<Rc<World>>,
    latest: Option<(Rc<str>, Rc<Program>)>,
}

thread_local! {
    static CACHES: RefCell<[Cache; 4]> = RefCell::default();
}

/// Compiles a snippet. A program is valid until the next call that names the same framework.
pub fn compile(source: &str, settings: Settings) -> Result<Rc<Program>, Refusal> {
    if source.len() > MAX_SOURCE_BYTES {
        let message = format!("The snippet is larger than {} KB.", MAX_SOURCE_BYTES / 1024);
        return Err(Refusal { status: Status::Limit, code: "source-limit", message, span: Some(ByteSpan::default()) });
    }
    CACHES.with_borrow_mut(|caches| {
        let earlier = || {
            caches
                .iter()
                .filter_map(|cache| cache.latest.as_ref())
                .filter(|latest| *latest.0 == *source)
                .map(|latest| &latest.1)
        };
        if let Some(program) = earlier().find(|program| program.settings == settings) {
            return Ok(program.clone());
        }
        let parsed =
            earlier().find(|_| !cutaway_csharp_syntax::has_conditionals(source)).map(|program| program.file.clone());
        let mut symbols = settings.symbols();
        let file = parsed.map_or_else(|| parse(source, &mut symbols), Ok)?;
        let (cache, source) = (&mut caches[settings.framework as usize], Rc::<str>::from(source));
        cache.latest = None;
        let world = cache.world.get_or_insert_with(|| World::new(settings.framework).into()).clone();
        let program =
            Rc::new(Program::compile(world, source.clone(), file, symbols, settings).map_err(|fault| *fault)?);
        Ok(cache.latest.insert((source, program)).1.clone())
    })
}

fn parse(source: &str, symbols: &mut Vec<String>) -> Result<Rc<File>, Refusal> {
    let refuse = |error: cutaway_csharp_syntax::SyntaxError| {
        let code = match error.status {
            Status::Invalid => "syntax-error",
            Status::Limit => "compiler-limit",
            _ => "not-modelled",
        };
        Refusal { status: error.status, code, message: error.message, span: Some(error.span) }
    };
    cutaway_csharp_syntax::parse(source, symbols).map(Rc::new).map_err(refuse)
}
