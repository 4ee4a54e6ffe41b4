//! Builds one runtime's report from the measurements: the figures, and the reason for each.

mod calls;
mod doubt;
mod layouts;
mod path;
mod reasons;
mod sites;
mod steps;

use crate::charge::Ledger;
use crate::measure::Measurement;
use crate::runtime::{self, Setup};
use crate::schema::*;
use crate::snippet::Measured;
use crate::suite::{Benchmark, Kind, Suite};
use cutaway_clr::{Loader, Method, Ty};
use cutaway_il::Refusal;
use cutaway_jit::{Compilation, Placement, Site};
use cutaway_report::{ByteSpan, Diagnostic, Severity, Source, Span, Status, prose};

const MAX_TRACED_CASES: usize = 40;
const MAX_OUTPUT_LINES: usize = 1000;
const RUN_IT: &str = "Run the benchmark to be sure.";

pub struct Explainer<'a> {
    source: &'a Source,
    setup: Setup,
    pub report: EscapeReport,
    /// The type and length behind each of the report's layouts.
    layouts: Vec<(Ty, u64)>,
    traced: Vec<Traced>,
}

/// A case that has steps.
struct Traced {
    method: Method,
    /// What it allocates where.
    made: Vec<(Span, String)>,
    step: u32,
}

/// One compilation, and how to point at the source from it.
#[derive(Clone, Copy)]
struct Scene<'a> {
    loader: &'a Loader,
    source: &'a Source,
    setup: Setup,
    code: &'a Compilation,
    /// For code that is all the library's.
    fallback: ByteSpan,
}

impl Scene<'_> {
    fn own_span(&self, site: Site) -> Option<ByteSpan> {
        self.code.frames[site.frame].body.instructions.get(site.at as usize)?.span
    }

    /// The instruction's place in the snippet, or that of the nearest call which led to it.
    fn span(&self, site: Site) -> Span {
        self.source.span(self.code.inline_stack(site).find_map(|site| self.own_span(site)).unwrap_or(self.fallback))
    }
}

impl From<Placement> for Place {
    fn from(placement: Placement) -> Self {
        match placement {
            Placement::Heap => Self::Heap,
            Placement::Stack => Self::Stack,
            Placement::Removed(_) => Self::Removed,
        }
    }
}

/// `24 B`, `2,400 B`.
pub fn bytes(count: f64) -> String {
    format!("{} B", prose::group_digits(&(count.round() as u64).to_string()))
}

pub fn case_name(benchmark: &Benchmark, measurement: &Measurement) -> String {
    match &*measurement.parameters {
        "" => benchmark.name.clone(),
        parameters => format!("{}({parameters})", benchmark.name),
    }
}

impl<'a> Explainer<'a> {
    pub fn new(source: &'a Source, setup: Setup) -> Self {
        let report = EscapeReport {
            lab: "escape",
            runtime: runtime::catalog().spell(&setup.spelling()),
            status: Status::Complete,
            diagnostics: Vec::new(),
            facts: EscapeFacts::default(),
            trace: Vec::new(),
            step_count: 0,
            detail: EscapeDetail::default(),
        };
        Self { source, setup, report, layouts: Vec::new(), traced: Vec::new() }
    }

    pub fn finish(mut self) -> EscapeReport {
        tiny_sort::stable::sort_by_key(&mut self.report.diagnostics, |diagnostic| diagnostic.severity);
        self.report.step_count = self.report.trace.len() as u32;
        self.report
    }

    pub fn refuse(&mut self, refusal: &Refusal) {
        let span = self.source.span(refusal.span.unwrap_or_default());
        let (code, message) = (refusal.code, refusal.message.clone());
        if self.report.status == Status::Complete {
            self.report.status = refusal.status;
        }
        self.tell(Severity::Error, code, message, None, span);
    }

    fn tell(&mut self, severity: Severity, code: &'static str, message: String, hint: Option<&str>, span: Span) {
        let diagnostic = Diagnostic { severity, code, message, hint: hint.map(String::from), span };
        if !self.report.diagnostics.contains(&diagnostic) {
            self.report.diagnostics.push(diagnostic);
        }
    }

    pub fn add_suite(&mut self, loader: &Loader, suite: &Suite, measured: &Measured) {
        measured.first_refusal().into_iter().for_each(|refusal| self.refuse(refusal));
        for (benchmark, measurement) in &measured.cases {
            self.add_case(loader, benchmark, measurement);
        }
        let span = self.source.span(suite.benchmarks.first().map(|first| first.span).unwrap_or_default());
        let hint = Some("Mark the methods to measure with `[Benchmark]`.");
        match suite.kind {
            Kind::Benchmarks => {}
            _ if suite.benchmarks.is_empty() => {
                self.tell(Severity::Info, "no-benchmarks", "There is no method to run.".into(), hint, span)
            }
            Kind::PublicMethods => {
                let message = "With no `[Benchmark]`, each public method without parameters is measured as one.";
                self.tell(Severity::Info, "no-benchmarks", message.into(), None, span);
            }
            Kind::EntryPoint => {
                let message = "With no `[Benchmark]`, the program is measured as optimised code. A real method that runs once is not optimised, and puts every object on the heap.";
                self.tell(Severity::Info, "no-benchmarks", message.into(), hint, span);
            }
        }
    }

    fn add_case(&mut self, loader: &Loader, benchmark: &Benchmark, measurement: &Measurement) {
        let (name, span) = (case_name(benchmark, measurement), self.source.span(benchmark.span));
        let mut case = BenchmarkCase {
            name: name.clone(),
            method: benchmark.name.clone(),
            parameters: measurement.parameters.clone(),
            span,
            bytes: None,
            place: None,
            uncertain: false,
            declined: measurement.declined.as_ref().map(|refusal| refusal.status),
            sites: Vec::new(),
            roots: Vec::new(),
            step: None,
        };
        let room = MAX_OUTPUT_LINES.saturating_sub(self.report.facts.output.len());
        self.report.facts.output.extend(measurement.output.lines().take(room).map(String::from));
        self.add_remarks(&name, span, measurement);
        if let Some(gap) = measurement.declined.as_ref().filter(|_| !measurement.ran_out()) {
            self.refuse(gap);
        }
        if measurement.threw.is_none() && measurement.declined.is_none() {
            let mut ledger = Ledger::new(loader, measurement, self.setup.behaviours, 1.0);
            let top = ledger.enter(None, benchmark.method);
            let charges = ledger.charges();
            let total = ledger.bytes(&charges, benchmark.operations) as f64;
            let doubts = doubt::doubts(&ledger, &charges, self.setup.behaviours);
            let sites = self.sites(&ledger, benchmark, &top, &charges, &doubts);
            case.sites = sites.list;
            case.bytes = Some(total);
            case.place = case.sites.iter().filter(|site| site.count > 0.0).map(|site| site.place).min();
            case.uncertain = measurement.approximation.is_some() || case.sites.iter().any(|it| it.doubt.is_some());
            self.trace_once(&mut ledger, benchmark, &mut case, &sites.index);
            self.warn_of_doubts(&case, ledger.is_exhausted());
            self.report
                .facts
                .benchmarks
                .insert(name, BenchmarkFacts { bytes: total, result: measurement.result.clone() });
        }
        self.report.detail.cases.push(case);
    }

    /// Gives a case steps of its own, unless an earlier one has shown the same.
    fn trace_once(
        &mut self,
        ledger: &mut Ledger,
        benchmark: &Benchmark,
        case: &mut BenchmarkCase,
        index: &sites::Index,
    ) {
        let made: Vec<_> = case.sites.iter().filter(|it| it.count > 0.0).map(|it| (it.span, it.what.clone())).collect();
        let earlier = self.traced.iter().find(|it| it.method == benchmark.method && it.made == made);
        case.step = earlier.map(|it| it.step);
        if case.step.is_none() && self.traced.len() < MAX_TRACED_CASES {
            let step = self.report.trace.len() as u32;
            self.traced.push(Traced { method: benchmark.method, made, step });
            case.step = Some(step);
            case.roots = self.roots(ledger, benchmark);
            self.add_steps(ledger, case, index);
        }
    }

    fn add_remarks(&mut self, name: &str, span: Span, measurement: &Measurement) {
        let at = |place: Option<ByteSpan>| place.map_or(span, |place| self.source.span(place));
        let caveats: Vec<_> =
            measurement.caveats.iter().map(|caveat| (caveat.message.clone(), at(caveat.span))).collect();
        if let Some((exception, place)) = &measurement.threw {
            let message = format!("{} throws {}, so it has no figure.", prose::code(name), prose::quote(exception));
            self.tell(Severity::Error, "uncaught", message, None, at(*place));
        }
        for (message, span) in caveats {
            self.tell(Severity::Warning, "varies", message, None, span);
        }
        if let Some(what) = &measurement.approximation {
            let message = format!("{} is uncertain: the bytes of {what} are only approximate here.", prose::code(name));
            self.tell(Severity::Warning, "uncertain", message, Some(RUN_IT), span);
        }
        if measurement.is_unsteady {
            let calls = prose::count(measurement.window.calls as u32, "call");
            let message = format!(
                "Calls of {} allocate different amounts. The figure is the mean of {calls}.",
                prose::code(name)
            );
            self.tell(
                Severity::Warning,
                "unsteady",
                message,
                Some("A real harness makes more calls, and may print another mean."),
                span,
            );
        }
    }

    fn warn_of_doubts(&mut self, case: &BenchmarkCase, is_exhausted: bool) {
        if let Some((doubt, span)) = case.sites.iter().find_map(|site| Some((site.doubt.clone()?, site.span))) {
            self.tell(Severity::Warning, "uncertain", doubt, Some(RUN_IT), span);
        }
        if is_exhausted {
            let message = "The run allocates in too many methods to compile them all.".into();
            self.report.status = Status::Limit;
            self.tell(Severity::Error, "compile-limit", message, None, case.span);
        }
    }
}
