//! One run of a snippet on one Ruby, made into a report.

use crate::runtime::{HEAP_OBJECTS, LAB, Runtime};
use crate::schema::{
    CacheSite, CacheTotals, CachesDetail, CachesFacts, CachesReport, Estimate, Heap, MissCount, PurgePlace,
};
use crate::{advice, costs, trace};
use cutaway_report::{
    ByteSpan, Diagnostic, MAX_SOURCE_BYTES, Options, PrintedLine, Report, Severity, Source, Status, pasted,
};
use cutaway_ruby::journal::{Counts, Journal, Miss, Site, SiteKind};
use cutaway_ruby::{Behaviour, Outcome, Program, Settings};
use std::collections::BTreeMap;
use std::rc::Rc;

const MAX_WORK: u64 = 64_000_000;

#[derive(Clone, Copy)]
pub struct Effort {
    pub work: u64,
    pub steps_kept: usize,
}

impl Effort {
    pub const FULL: Self = Self { work: MAX_WORK, steps_kept: 2_000 };
    /// For a run that only explains another, so that a long snippet cannot stall the page many times over.
    pub const ASIDE: Self = Self { work: MAX_WORK / 8, steps_kept: 0 };
}

pub struct Snippet {
    pub source: Source,
    program: Program,
    pub heap_objects: u32,
}

impl Snippet {
    pub fn new(text: &str, options: &Options) -> Self {
        let source = Source::new(if text.len() > MAX_SOURCE_BYTES { "" } else { text });
        Self { source, program: Program::parse(text), heap_objects: options.get(&HEAP_OBJECTS) }
    }

    /// `flipped` is a behaviour to take the other way than the runtime does.
    pub fn run(&self, runtime: &'static Runtime, flipped: Option<Behaviour>, effort: Effort) -> CachesReport {
        let dialect = flipped.into_iter().fold(runtime.dialect(), |dialect, behaviour| dialect.flipped(behaviour));
        let heap_objects = self.heap_objects;
        let clock = Rc::new(move |counts: &Counts| runtime.rates.nanoseconds(counts, heap_objects));
        let outcome = self.program.run(Settings { dialect, clock, work: effort.work, max_events: effort.steps_kept });
        let journal = &outcome.journal;
        let heap = Heap {
            objects: heap_objects,
            slots: runtime.rates.slots(heap_objects),
            has_table: dialect.has(Behaviour::RefinementTable),
        };

        let mut shown: Vec<_> = (0..journal.sites.len()).filter(|&site| has_run(&journal.sites[site])).collect();
        tiny_sort::stable::sort_by_key(&mut shown, |&site| {
            (journal.sites[site].place.span.start, journal.sites[site].place.line)
        });
        let (trace, steps) = trace::steps(journal, &shown, &self.source, heap);
        let purges = journal
            .heap_walks
            .values()
            .map(|walk| (true, walk))
            .chain(journal.table_sweeps.values().map(|sweep| (false, sweep)));
        let detail = CachesDetail {
            totals: totals(journal),
            heap,
            sites: shown.iter().map(|&site| self.site(&journal.sites[site])).collect(),
            purges: purges
                .map(|(is_walk, &(count, place))| PurgePlace { is_walk, span: self.source.span(place.span), count })
                .collect(),
            steps,
            lines: journal.printed.iter().map(|&(events, place)| self.line(events, place.span)).collect(),
            estimates: self.estimates(runtime, journal),
            versions: Vec::new(),
            prints_estimates: journal.read_clock,
        };
        Report {
            lab: LAB,
            runtime: runtime.id.to_owned(),
            status: outcome.stop.as_ref().map_or(Status::Complete, |stop| stop.status),
            diagnostics: self.diagnostics(&outcome, runtime),
            trace,
            step_count: journal.event_count,
            detail,
            facts: facts(outcome, heap),
        }
    }

    fn line(&self, events_before: u32, span: ByteSpan) -> PrintedLine {
        let span = self.source.span(span);
        PrintedLine { step: events_before.saturating_sub(1), span, when: format!("line {}", span.line) }
    }

    fn site(&self, site: &Site) -> CacheSite {
        let is_constant = site.kind == SiteKind::Constant;
        let miss = |&(miss, count)| MissCount {
            reason: trace::cause(miss, is_constant),
            rule: trace::rule(miss, is_constant),
            is_first: miss == Miss::First,
            count,
        };
        CacheSite {
            name: site.name.to_string(),
            is_constant,
            span: self.source.span(site.place.span),
            hits: site.hits,
            fast_paths: site.shortcuts,
            misses: site.misses.iter().map(miss).collect(),
        }
    }

    fn estimates(&self, runtime: &Runtime, journal: &Journal) -> Vec<Estimate> {
        let estimate = |label, span, before: &Counts, after: &Counts, iterations: u32| {
            let time = |objects| {
                (runtime.rates.nanoseconds(after, objects) - runtime.rates.nanoseconds(before, objects))
                    / f64::from(iterations)
            };
            let (nanoseconds, bare_nanoseconds) = (time(self.heap_objects), time(0));
            let (text, bare_text) = (costs::duration(nanoseconds), costs::duration(bare_nanoseconds));
            Estimate {
                label,
                span: self.source.span(span),
                nanoseconds,
                text,
                bare_nanoseconds,
                bare_text,
                walks: after.heap_walks > before.heap_walks,
            }
        };
        if journal.benchmarks.is_empty() {
            return vec![estimate(None, ByteSpan::default(), &Counts::default(), &journal.counts, 1)];
        }
        let benchmarks = journal.benchmarks.iter();
        benchmarks
            .map(|one| estimate(Some(one.label.clone()), one.place.span, &one.before, &one.after, one.iterations))
            .collect()
    }

    fn diagnostics(&self, outcome: &Outcome, runtime: &Runtime) -> Vec<Diagnostic> {
        let diagnostic = |severity, code, message, hint: Option<&str>, span| Diagnostic {
            severity,
            code,
            message,
            hint: hint.map(str::to_owned),
            span: self.source.span(span),
        };
        let text = self.source.text();
        let stop = outcome.stop.iter().map(|stop| {
            let pasting = pasted::cause(text, &pasted::code_on_line(text, stop.span.start));
            let hint = pasting.filter(|_| stop.status == Status::Invalid).unwrap_or(stop.hint);
            diagnostic(Severity::Error, stop.code, stop.message.clone(), Some(hint), stop.span)
        });
        let uncaught = outcome.uncaught.iter().filter(|uncaught| uncaught.class != "SystemExit").map(|uncaught| {
            let message: String = uncaught
                .message
                .chars()
                .take(500)
                .map(|character| if character == '`' { '\'' } else { character })
                .collect();
            // Ruby takes any character beyond ASCII for part of a name.
            let is_about_a_name = matches!(uncaught.class.as_str(), "NameError" | "NoMethodError");
            let pasting = pasted::cause(text, &message).filter(|_| is_about_a_name);
            diagnostic(
                Severity::Error,
                "uncaught",
                format!("Uncaught {}: {message}", uncaught.class),
                pasting.or(Some("Ruby ends the script here.")),
                uncaught.place.span,
            )
        });
        let caveats = outcome
            .caveats
            .iter()
            .map(|(message, place)| diagnostic(Severity::Warning, "may-differ", message.clone(), None, place.span));
        let advice = advice::all(&outcome.journal, runtime)
            .into_iter()
            .map(|one| diagnostic(Severity::Info, one.code, one.message, Some(one.hint), one.span));
        stop.chain(uncaught).chain(caveats).chain(advice).collect()
    }
}

fn has_run(site: &Site) -> bool {
    site.hits > 0 || site.shortcuts > 0 || !site.misses.is_empty()
}

/// Sites in evaluated strings that claim another file have no line, and the recordings leave them out.
fn counted(journal: &Journal, are_constants: bool) -> impl Iterator<Item = &Site> {
    journal.sites.iter().filter(move |site| site.place.line > 0 && (site.kind == SiteKind::Constant) == are_constants)
}

fn totals(journal: &Journal) -> CacheTotals {
    let calls = || counted(journal, false);
    CacheTotals {
        hits: calls().map(|site| site.hits).sum(),
        misses: calls().map(Site::miss_count).sum(),
        first_misses: calls().filter(|site| !site.misses.is_empty()).count() as u32,
        fast_paths: calls().map(|site| site.shortcuts).sum(),
        table_sweeps: journal.counts.table_sweeps as u32,
        constant_misses: counted(journal, true).map(Site::miss_count).sum(),
        constant_invalidations: journal.counts.constant_invalidations as u32,
    }
}

fn tally<Key: Ord>(counts: impl Iterator<Item = (Key, u32)>) -> BTreeMap<Key, u32> {
    let mut sums = BTreeMap::new();
    counts.filter(|(_, count)| *count > 0).for_each(|(key, count)| *sums.entry(key).or_default() += count);
    sums
}

fn facts(Outcome { output, uncaught, journal, .. }: Outcome, heap: Heap) -> CachesFacts {
    let by_line =
        |are_constants| tally(counted(&journal, are_constants).map(|site| (site.place.line, site.miss_count())));
    let by_site = counted(&journal, false).flat_map(|site| {
        let whole = (site.kind != SiteKind::Super).then(|| (site.name.clone(), site.miss_count()));
        let counts = whole.into_iter().chain(site.misses_by_name.iter().cloned()).filter(|(_, count)| *count > 0);
        counts.map(|(name, count)| (format!("{}:{name}", site.place.line), count))
    });
    CachesFacts {
        output,
        uncaught: uncaught.map(|uncaught| uncaught.class),
        heap_walks: journal.counts.heap_walks as u32,
        heap_walks_by_line: tally(journal.heap_walks.iter().map(|(&line, &(count, _))| (line, count))),
        table_sweeps_by_line: tally(journal.table_sweeps.iter().map(|(&line, &(count, _))| (line, count))),
        misses_by_line: by_line(false),
        misses_by_site: tally(by_site),
        const_misses_by_line: by_line(true),
        const_invalidations_by_line: tally(journal.constant_invalidations.iter().map(|(&line, &count)| (line, count))),
        slots_visited: journal.counts.heap_walks as f64 * heap.slots,
    }
}
