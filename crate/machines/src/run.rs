//! One snippet on one runtime.

use crate::drive::{self, Failure};
use crate::program::Program;
use crate::runtime::{self, Setup};
use crate::schema::{AsyncDetail, AsyncFacts, AsyncReport};
use crate::trace::{self, Tracer};
use crate::{accesses, hang, lost_update, machines, overwrites, witness};
use cutaway_clr::{Budget, Machine, Settings, Stop, Unobserved};
use cutaway_il::Refusal;
use cutaway_report::{ByteSpan, Diagnostic, Note, Report, Severity, Source, Status, parting_line, prose};

/// A run that took more is not repeated to see whether its order matters.
const MAX_REPEATED_STEPS: u64 = 5_000_000;
/// Nor is one that took more searched for overwrites, since that stops at every read.
const MAX_WATCHED_STEPS: u64 = 1_000_000;

#[derive(Clone, Copy)]
pub struct Effort {
    pub steps: u64,
    /// How many steps of the trace are kept. With none, the order of the pool is not examined either.
    pub steps_kept: usize,
}

impl Effort {
    pub fn full() -> Self {
        Self { steps: Budget::default().steps, steps_kept: 400 }
    }

    /// For the runs after one that ran away, which will nearly always do so too.
    pub fn after(self, report: &AsyncReport) -> Self {
        if report.status == Status::Limit { Self { steps: Self::full().steps / 16, ..self } } else { self }
    }
}

struct Run<'a> {
    source: &'a Source,
    report: AsyncReport,
}

pub fn run(source: &Source, setup: Setup, effort: Effort) -> AsyncReport {
    let report = Report {
        lab: "async",
        runtime: runtime::catalog().spell(&setup.spelling()),
        status: Status::Complete,
        diagnostics: Vec::new(),
        facts: AsyncFacts::default(),
        trace: Vec::new(),
        step_count: 0,
        detail: AsyncDetail::default(),
    };
    let mut run = Run { source, report };
    match Program::compile(source, setup) {
        Ok(program) => run.execute(&program, setup, effort),
        Err(refusal) => run.refuse(refusal),
    }
    tiny_sort::stable::sort_by_key(&mut run.report.diagnostics, |diagnostic| diagnostic.severity);
    run.report
}

fn lines(output: &str) -> Vec<String> {
    output.split_terminator('\n').map(String::from).collect()
}

impl Run<'_> {
    fn tell(
        &mut self,
        severity: Severity,
        code: &'static str,
        span: Option<ByteSpan>,
        message: String,
        hint: Option<&str>,
    ) {
        let span = self.source.span(span.unwrap_or_default());
        self.report.diagnostics.push(Diagnostic { severity, code, message, hint: hint.map(String::from), span });
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.report.status = refusal.status;
        self.tell(Severity::Error, refusal.code, refusal.span, refusal.message, None);
    }

    fn execute(&mut self, program: &Program, setup: Setup, effort: Effort) {
        let mut machine =
            program.machine(effort.steps, |settings| Settings { watches: trace::is_move_next, ..settings });
        let (mut tracer, mut failures) = (Tracer::new(self.source, &program.functions, effort.steps_kept), Vec::new());
        let ending = drive::drive(&mut machine, program, &mut tracer, &mut failures);
        self.report.facts.output = lines(machine.output());
        tracer.detail.methods = accesses::count(&machine, program, self.source, setup);
        let may_race = machine.thread_count() > 1 && machine.steps_used() < MAX_REPEATED_STEPS && effort.steps_kept > 0;

        self.conclude(ending, &mut machine, &mut tracer);
        self.warn(program, &machine, failures);
        self.describe(program, setup, tracer);
        self.tell_lost_updates(program, machine.steps_used());
        if may_race && self.report.status == Status::Complete {
            self.try_another_order(program);
        }
    }

    fn conclude(&mut self, ending: Result<(), Stop>, machine: &mut Machine, tracer: &mut Tracer) {
        match ending {
            Ok(()) => self.report.diagnostics.extend(hang::abandoned(self.source, tracer)),
            Err(Stop::Exited) => {}
            Err(Stop::Refused(refusal)) => self.refuse(refusal),
            Err(Stop::Stuck) => {
                tracer.detail.hangs = true;
                self.report.diagnostics.push(hang::diagnose(self.source, tracer));
            }
            Err(Stop::Threw(exception, span)) => {
                let headline = drive::headline(machine, exception);
                self.tell(
                    Severity::Error,
                    "uncaught",
                    span,
                    format!("Nothing catches {}, so the process ends.", prose::quote(&headline)),
                    None,
                );
                self.report.facts.uncaught = Some(headline);
            }
        }
    }

    fn warn(&mut self, program: &Program, machine: &Machine, failures: Vec<Failure>) {
        for Failure { key, exception, span } in failures {
            self.tell(
                Severity::Warning,
                "threw",
                Some(span),
                format!("`{key}` ends with {}.", prose::quote(&exception)),
                None,
            );
        }
        for caveat in machine.caveats() {
            self.tell(Severity::Info, "varies", caveat.span, caveat.message.clone(), None);
        }
        if program.loader.assembly().entry_point().is_none() && drive::runnable(program).next().is_none() {
            let hint = "Add top-level statements, a `Main`, or a public async method without parameters.";
            self.tell(
                Severity::Info,
                "nothing-runs",
                None,
                "Nothing here runs by itself, so there are no steps or counts.".into(),
                Some(hint),
            );
        }
    }

    fn describe(&mut self, program: &Program, setup: Setup, tracer: Tracer) {
        let (report, loader) = (&mut self.report, &program.loader);
        (report.trace, report.step_count, report.detail) = (tracer.steps, tracer.step_count, tracer.detail);
        report.facts.accesses =
            report.detail.methods.iter().map(|method| (method.key.clone(), method.counts)).collect();
        report.detail.has_marshal_by_ref = loader
            .assembly()
            .snippet_types()
            .into_iter()
            .any(|id| accesses::is_marshal_by_ref(loader, loader.named(id, &[])));
        for (function, [_, suspended, at_once]) in program.functions.iter().zip(tracer.tallies) {
            let (mut machine, facts) = machines::describe(loader, self.source, function, setup);
            (machine.calls_at_once, machine.calls_suspended) = (at_once, suspended);
            report.detail.machines.push(machine);
            report.facts.state_machines.insert(function.key.clone(), facts);
        }
        for (step, moment) in
            report.trace.iter_mut().zip(&report.detail.moments).filter(|(_, moment)| moment.is_summary)
        {
            let key = moment.machine.map(|machine| &program.functions[machine as usize].key);
            let method = report.detail.methods.iter().find(|method| Some(&method.key) == key);
            step.notes.extend(method.map(|method| Note { span: step.span, text: accesses::each_turn(method) }));
        }
    }

    fn tell_lost_updates(&mut self, program: &Program, steps_used: u64) {
        let is_whole = program.loader.assembly().entry_point().is_some() && self.report.status == Status::Complete;
        let cleared = match is_whole && steps_used < MAX_REPEATED_STEPS && !program.lost_updates.is_empty() {
            true => witness::clears(self.source, program, 2 * MAX_REPEATED_STEPS),
            false => vec![false; program.lost_updates.len()],
        };
        // One warning is enough to say that the program races.
        let mut overwrites = match is_whole && steps_used < MAX_WATCHED_STEPS && !cleared.contains(&false) {
            true => overwrites::find(self.source, program, 3 * steps_used),
            false => Vec::new(),
        };
        // Every suspicion is cleared by now, so a fill has stored the value that it found.
        overwrites
            .retain(|it| !program.lost_updates.iter().any(|known| known.is_fill && known.write.contains(it.write)));
        let mut warnings: Vec<_> =
            overwrites.iter().map(|it| lost_update::explain_overwrite(self.source, it)).collect();
        for (found, is_cleared) in program.lost_updates.iter().zip(cleared) {
            if !is_cleared {
                warnings.push(lost_update::explain(self.source, found));
            } else if overwrites.is_empty() {
                self.report.diagnostics.push(lost_update::note_harmless(self.source, found));
            }
        }
        for (diagnostic, update) in warnings {
            self.report.diagnostics.push(diagnostic);
            self.report.detail.lost_updates.push(update);
        }
    }

    /// Runs again with every free choice made the other way, and warns if the output changes.
    fn try_another_order(&mut self, program: &Program) {
        let mut machine =
            program.machine(2 * MAX_REPEATED_STEPS, |settings| Settings { is_contrary: true, ..settings });
        if let Err(Stop::Refused(_)) = drive::drive(&mut machine, program, &mut Unobserved, &mut Vec::new()) {
            return;
        }
        let (own, other) = (&self.report.facts.output, lines(machine.output()));
        let Some(line) = parting_line(&[own, &other]) else { return };
        let instead = other.get(line).map_or("be missing".into(), |text| format!("be {}", prose::quote(text)));
        let cause = match machine.has_timer_slipped() {
            true => "timers that are due within a few milliseconds of each other, or on the thread pool",
            false => "the thread pool",
        };
        let printed = &self.report.detail.lines;
        self.report.diagnostics.push(Diagnostic {
            severity: Severity::Warning,
            code: "pool-order",
            message: format!(
                "The real output depends on {cause}: line {} can also {instead}. This is one possible order.",
                line + 1
            ),
            hint: Some("Await one piece of work before starting the next, if the order matters.".into()),
            span: printed
                .get(line)
                .or(printed.last())
                .map_or(self.source.span(ByteSpan::default()), |printed| printed.span),
        });
    }
}
