//! The async lab: what does the compiler make of this async method, and what does that cost?
//!
//! The C# compiler lowers each async function as Roslyn does, and `machines` describes the types that it makes. `drive`
//! runs those machines on the class library's own tasks, while `trace` listens to what the library reports. `accesses`
//! reads the interpreter's profile, and `explain` sets runtimes side by side.

mod accesses;
mod drive;
mod explain;
mod hang;
mod lost_update;
mod machines;
mod overwrites;
mod program;
mod run;
mod runtime;
pub mod schema;
mod trace;
mod witness;

use cutaway_report::{Catalog, Comparison, Lab, Lineup, Options, Source, Spelling, Sweep};
use run::Effort;
use runtime::Setup;
use schema::AsyncReport;

pub struct Async;

impl Lab for Async {
    type Report = AsyncReport;

    fn catalog() -> Catalog {
        runtime::catalog()
    }

    fn run(source: &str, runtime: &Spelling, _: &Options) -> AsyncReport {
        run::run(&Source::new(source), Setup::of(runtime), Effort::full())
    }

    fn compare(lineup: &Lineup, _: &Options) -> Comparison<AsyncReport> {
        explain::compare(lineup)
    }

    fn sweep(source: &str, like: &Spelling, _: &Options) -> Sweep {
        explain::sweep(&Source::new(source), like)
    }
}
