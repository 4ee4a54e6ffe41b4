//! One run from start to finish: load the snippet, let the host run it, and gather the report.

use crate::host::MAX_MEMORY_BYTES;
use crate::runtime::{self, Host, Setup};
use crate::schema::PromisesReport;
use crate::syntax::{Form, MAX_NESTING, Refusal};
use crate::{errors, hooks, host, outcome, program, trace};
use cutaway_js::{self as js, Exhausted, Limits};
use cutaway_report::{ByteSpan, MAX_SOURCE_BYTES, Options, Report, Source, Spelling, Status, pasted, prose};
use std::rc::Rc;

pub const MAX_WORK: u64 = 21_000_000;
/// A report of more would pass the longest string that a browser allows.
const MAX_STEPS_IN_ALL: usize = 300_000;
/// Small enough that the JavaScript engine that runs the wasm does not overflow its own stack first.
const STACK_BYTES: usize = if cfg!(target_arch = "wasm32") { 400_000 } else { 1_000_000 };

/// How much of a run is wanted.
#[derive(Clone, Copy)]
pub struct Effort {
    pub work: u64,
    pub steps_kept: usize,
}

impl Effort {
    pub fn full(options: &Options, columns: usize) -> Self {
        let wanted = options.get(&runtime::TRACE_STEPS) as usize;
        Self { work: MAX_WORK, steps_kept: wanted.min(MAX_STEPS_IN_ALL / columns.max(1)) }
    }
}

pub fn setup_for(spelling: &Spelling) -> Setup {
    Setup {
        runtime: runtime::find(spelling.id),
        hooks: spelling.has("hooks"),
        module: spelling.has("module"),
        flipped: None,
    }
}

pub fn run(text: &str, setup: Setup, effort: Effort) -> PromisesReport {
    let limits = Limits { work: effort.work, memory_bytes: MAX_MEMORY_BYTES, stack_bytes: STACK_BYTES };
    js::run(limits, || {
        runtime::begin(setup);
        trace::begin(effort.steps_kept);
        let is_too_long = text.len() > MAX_SOURCE_BYTES;
        program::set_source(Rc::new(Source::new(if is_too_long { "" } else { text })));
        if is_too_long {
            let message = format!("The snippet is longer than {} KB.", MAX_SOURCE_BYTES >> 10);
            outcome::refuse(Status::Limit, "limit-source", ByteSpan::default(), message, None);
            return report(setup, false);
        }
        let has_run = execute(setup).map_err(explain_refusal).unwrap_or(false);
        js::exhausted().into_iter().for_each(|budget| explain_limit(budget, effort));
        errors::check_wording();
        report(setup, has_run)
    })
}

/// Whether the snippet got to run.
fn execute(setup: Setup) -> Result<bool, Refusal> {
    errors::install();
    let form = match setup.runtime.host {
        _ if setup.module => Form::Module,
        Host::Node => Form::CommonJs,
        Host::Chrome => Form::Script,
    };
    let snippet = program::load_snippet(form)?;
    // Checking the source can use up a budget, and a host cannot be set up after that.
    if js::halted() {
        return Ok(false);
    }
    host::install();
    host::run(snippet.form, snippet.prepare()?);
    Ok(true)
}

fn explain_refusal(refusal: Refusal) {
    // A limit stopped the compiler, and says so itself.
    if js::halted() {
        return;
    }
    let runtime = runtime::setup().runtime.name;
    let (status, code, span, message, hint) = match refusal {
        Refusal::Syntax { message, span, hint } => {
            let source = program::source();
            let hint = hint.or_else(|| pasted::cause_apart_from_spaces(source.text(), span.start).map(str::to_owned));
            (Status::Invalid, "syntax-error", span, format!("{}.", message.trim_end_matches('.')), hint)
        }
        Refusal::TooNew { feature, span } => {
            let hint = format!("First available: {}.", feature.change().release.replace("By", "by"));
            (Status::Invalid, "syntax-error", span, format!("{runtime} does not have {}.", feature.title), Some(hint))
        }
        Refusal::NotModelled { what, span } => {
            (Status::Unsupported, "unsupported", span, format!("This is not modelled: {what}."), None)
        }
        Refusal::TooDeep { span } => {
            (Status::Limit, "limit-nesting", span, format!("The code nests more than {MAX_NESTING} levels deep."), None)
        }
        Refusal::TooManyNames { span } => {
            let message = "One function declares too many names for a snippet of this length.".to_owned();
            (Status::Limit, "limit-names", span, message, None)
        }
    };
    if status == Status::Invalid {
        outcome::syntax_error();
    }
    outcome::refuse(status, code, span, message, hint);
}

fn explain_limit(budget: Exhausted, effort: Effort) {
    let (code, message, hint) = match budget {
        Exhausted::Work => (
            "limit-work",
            format!("The run used up its budget of {}.", prose::count(effort.work as u32, "operation")),
            if effort.work < MAX_WORK {
                "An earlier column ran out, so this one had a smaller budget."
            } else {
                "A loop may never end, or may just be too long to model."
            },
        ),
        Exhausted::Memory => (
            "limit-memory",
            format!("The run needs more than {} MB of memory.", MAX_MEMORY_BYTES >> 20),
            "Something may grow without end.",
        ),
        Exhausted::Stack => (
            "limit-depth",
            "Calls nest deeper than the model's stack allows.".to_owned(),
            "If the recursion never ends, the real runtime throws a RangeError, about ten thousand calls deep.",
        ),
    };
    outcome::refuse(
        Status::Limit,
        code,
        crate::origins::of_halt().unwrap_or_else(trace::job_span),
        message,
        Some(hint.to_owned()),
    );
}

fn report(setup: Setup, has_run: bool) -> PromisesReport {
    let outcome::Outcome { facts, stop, mut diagnostics, .. } = outcome::take();
    let mut trace = if has_run { trace::take() } else { trace::Trace::default() };
    trace.detail.queues = host::queues(|queue| trace.detail.jobs.iter().any(|job| job.queue == queue));
    tiny_sort::stable::sort_by_key(&mut diagnostics, |diagnostic| diagnostic.severity);
    let status = stop.as_ref().map_or(Status::Complete, |(status, _)| *status);
    diagnostics.splice(..0, stop.map(|(_, diagnostic)| diagnostic));
    let toggles = [("hooks", hooks::are_on()), ("module", setup.module)].into_iter().filter(|(_, is_on)| *is_on);
    let runtime =
        runtime::catalog().spell(&Spelling { id: setup.runtime.id, toggles: toggles.map(|(id, _)| id).collect() });
    Report {
        lab: "promises",
        runtime,
        status,
        diagnostics,
        facts,
        trace: trace.steps,
        step_count: trace.step_count,
        detail: trace.detail,
    }
}
