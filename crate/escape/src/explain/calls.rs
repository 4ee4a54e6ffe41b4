//! The inlining tree with the figures behind each decision, and the method as it stands afterwards.

use super::reasons::Words;
use super::{Explainer, Scene};
use crate::charge::Ledger;
use crate::runtime::first_with;
use crate::schema::{CodeLine, CompiledRoot, InlineCall, InlineFigures};
use crate::suite::Benchmark;
use cutaway_il::Primitive;
use cutaway_jit::{Behaviour, Call, CallId, Decision, Dispatch, Factor, FrameId, Grounds, Sink, listing, method_label};

const MAX_ROOTS: usize = 4;
const MAX_CALLS: usize = 60;
const MAX_LINES: usize = 120;

impl Explainer<'_> {
    pub(super) fn roots(&self, ledger: &Ledger, benchmark: &Benchmark) -> Vec<CompiledRoot> {
        let loader = ledger.loader;
        let own = ledger.roots.iter().map(|root| (&root.code, loader.method_info(root.code.frames[0].method)));
        let shown = own
            .enumerate()
            .filter(|(at, (code, info))| *at == 0 || info.id.in_snippet() && !code.allocations.is_empty());
        let describe = |(_, (code, info)): (usize, (_, std::rc::Rc<cutaway_clr::MethodInfo>))| {
            let span = info.def.span.unwrap_or(benchmark.span);
            Scene { loader, source: self.source, setup: self.setup, code, fallback: span }.root()
        };
        shown.take(MAX_ROOTS).map(describe).collect()
    }
}

/// Tenths of a byte, as bytes.
fn tenths(value: i32) -> f64 {
    f64::from(value) / 10.0
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

fn figures(decision: &Decision) -> Option<InlineFigures> {
    let weighing = decision.weighing.as_ref()?;
    let factor = |factor: &Factor| match *factor {
        Factor::Add(amount, reason) => (format!("+{}", rounded(amount)), reason.into()),
        Factor::Scale(amount, reason) => (format!("×{}", rounded(amount)), reason.into()),
        Factor::Set(amount, reason) => (format!("={}", rounded(amount)), reason.into()),
    };
    Some(InlineFigures {
        il_bytes: decision.il_bytes?,
        estimate: tenths(weighing.estimate),
        call_cost: tenths(weighing.call_cost),
        multiplier: rounded(weighing.multiplier),
        threshold: tenths(weighing.threshold),
        factors: weighing.factors.iter().map(factor).collect(),
    })
}

impl Scene<'_> {
    fn root(&self) -> CompiledRoot {
        let sinks = self.code.verdicts.iter().filter_map(|verdict| match verdict.escape?.sink {
            Sink::Call(call, _) => Some(call),
            _ => None,
        });
        let mut calls = Vec::new();
        self.add_calls(0, &sinks.collect::<Vec<_>>(), &mut calls);
        let (lines, is_cut) = listing(self.loader, self.code, MAX_LINES);
        let line = |line: cutaway_jit::ListingLine| CodeLine {
            text: line.text,
            span: line.site.map(|site| self.span(site)),
            place: line.placement.map(Into::into),
        };
        let name = method_label(self.loader, self.code.frames[0].method);
        CompiledRoot {
            name,
            span: self.source.span(self.fallback),
            calls,
            listing: lines.into_iter().map(line).collect(),
            is_cut,
        }
    }

    /// Adds the snippet's calls in a frame, and those of the library that lead to one of the `sinks`.
    fn add_calls(&self, frame: FrameId, sinks: &[CallId], calls: &mut Vec<InlineCall>) {
        let is_judged = |call: &Call| call.decision.is_some() || matches!(call.dispatch, Dispatch::Fallback(_));
        let mut own: Vec<_> =
            self.code.calls.iter().enumerate().filter(|(_, it)| it.site.frame == frame && is_judged(it)).collect();
        tiny_sort::stable::sort_by_key(&mut own, |(_, call)| (call.site.at, call.decision.is_none()));
        for (id, call) in own {
            let takes_object = sinks.contains(&id);
            let leads_to = |&sink: &CallId| {
                self.code.inline_stack(self.code.calls[sink].site).any(|it| Some(it.frame) == call.inlined_as)
            };
            let info = self.loader.method_info(call.method);
            let is_trivial = info.owner == self.loader.primitive(Primitive::Object) && &*info.def.name == ".ctor";
            let is_written = self.own_span(call.site).is_some() && !is_trivial && call.decision.is_some();
            if calls.len() >= MAX_CALLS || !(is_written || takes_object || sinks.iter().any(leads_to)) {
                continue;
            }
            let words = self.call_words(call);
            calls.push(InlineCall {
                depth: self.code.frames[frame].depth,
                callee: method_label(self.loader, call.method),
                span: self.span(call.site),
                inlined: call.inlined_as.is_some(),
                verdict: words.verdict.into(),
                reason: words.reason,
                figures: call.decision.as_ref().and_then(figures),
                takes_object,
            });
            call.inlined_as.into_iter().for_each(|inlinee| self.add_calls(inlinee, sinks, calls));
        }
    }

    /// Why a call is inlined or not, and what would get it inlined.
    pub(super) fn call_words(&self, call: &Call) -> Words {
        let exact = "Seal the class, or call through a variable of the exact type.";
        let Some(decision) = &call.decision else {
            let reason = "The profile suggests a target, but the virtual call must remain in case the guess is wrong.";
            return Words { verdict: "fallback", reason: reason.into(), advice: Some(exact.into()) };
        };
        let (verdict, reason, advice) = self.grounds(decision);
        let how = match call.dispatch {
            Dispatch::Devirtualised => "The receiver's class is known, so the call is direct. ".into(),
            Dispatch::DevirtualisedLate if call.inlined_as.is_some() => "Inlining shows the receiver's class. ".into(),
            Dispatch::Guessed(share) => {
                format!("The profile saw this target in {:.0}% of calls, so the JIT tests for it. ", share * 100.0)
            }
            _ => String::new(),
        };
        let is_editable = self.loader.method_info(call.method).id.in_snippet();
        let advice = match decision.grounds {
            Grounds::Virtual => exact.into(),
            Grounds::HasFinally => format!("Move to {}.", first_with(Behaviour::InlinesFinally).name),
            Grounds::DevirtualisedTooLate => {
                format!("Declare the exact return type, or move to {}.", first_with(Behaviour::LateInlining).name)
            }
            _ if is_editable && !advice.is_empty() => advice.into(),
            _ => "Pass the values that it needs rather than the object, or keep one object and reuse it.".into(),
        };
        Words { verdict, reason: how + &reason, advice: Some(advice) }
    }

    fn grounds(&self, decision: &Decision) -> (&'static str, String, &'static str) {
        const FORCE: &str = "Shorten the callee, or mark it `[MethodImpl(MethodImplOptions.AggressiveInlining)]`.";
        let size = decision.il_bytes.unwrap_or(0);
        let weighed = |relation| {
            let (estimate, threshold) = decision.weighing.as_ref().map_or((0, 0), |it| (it.estimate, it.threshold));
            format!(
                "Its code is estimated at {} bytes, {relation} the threshold of {}.",
                tenths(estimate),
                tenths(threshold)
            )
        };
        let has_switch = decision.weighing.as_ref().is_some_and(|it| it.multiplier == 0.0);
        let plain = |verdict, reason: &str, advice| (verdict, reason.to_owned(), advice);
        match decision.grounds {
            Grounds::Tiny => ("tiny", format!("With {size} bytes of IL, it is small enough to inline unweighed."), ""),
            Grounds::Forced => plain("forced", "It is marked `AggressiveInlining`.", ""),
            Grounds::Profitable => ("worth its size", weighed("within"), ""),
            Grounds::HasSwitch => plain("has a switch", "It has a `switch`.", FORCE),
            Grounds::Unprofitable if has_switch => {
                plain("has a switch", "It has a `switch` on a value that is not constant.", FORCE)
            }
            Grounds::Unprofitable => ("too large", weighed("over"), FORCE),
            Grounds::Forbidden => {
                plain("forbidden", "Its `MethodImpl` forbids inlining.", "Remove `NoInlining` from the callee.")
            }
            Grounds::NoCode => plain("in the runtime", "The runtime itself implements it.", ""),
            Grounds::Virtual => {
                plain("virtual", "The call is virtual, and the JIT cannot tell which method it reaches.", "")
            }
            Grounds::Delegate => {
                plain("a delegate", "It goes through a delegate.", "Call the method directly, or use a local function.")
            }
            Grounds::DevirtualisedTooLate => {
                plain("known too late", "Inlining shows which method it reaches, but too late to inline that one.", "")
            }
            Grounds::HasCatch => plain("has a catch", "It has a `catch`.", "Move the `try` out of the callee."),
            Grounds::HasFinally => {
                plain("has a finally", "It has a `finally`, as `using`, `lock` and many a `foreach` do.", "")
            }
            Grounds::HasStackAlloc => {
                plain("has stackalloc", "It uses `stackalloc`.", "Let the caller pass the buffer in.")
            }
            Grounds::LoadsStaticStruct => plain(
                "loads a static struct",
                "It loads a static field of a struct type, as `TimeSpan.Zero` is.",
                "Read the field through a property, or pass its value in.",
            ),
            Grounds::InvokesDelegate => plain("invokes a delegate", "It invokes a delegate.", ""),
            Grounds::OnlyThrows => plain("only throws", "It only throws.", ""),
            Grounds::InCatch => plain("in a catch", "The call is inside a `catch`.", FORCE),
            Grounds::TooManyBytes { limit } => ("too much IL", format!("It has more than {limit} bytes of IL."), FORCE),
            Grounds::TooManyBlocks { blocks, limit } => {
                ("too many branches", format!("It has {blocks} basic blocks, and the limit is {limit}."), FORCE)
            }
            Grounds::TooManyVariables => {
                plain("too many locals", "It or its caller has too many variables.", "Split the method.")
            }
            Grounds::NeedsTypeLookup => {
                plain("shared generic", "It would have to look up a type that shared generic code does not know.", "")
            }
            Grounds::Recursive => plain("recursive", "It is recursive.", "Turn the recursion into a loop."),
            Grounds::TooDeep => {
                plain("too deep", "It lies too many inlined calls deep.", "Flatten the chain of calls.")
            }
            Grounds::OverBudget => plain(
                "over budget",
                "The JIT has used up its budget for inlining into this method.",
                "Make fewer calls in this method, or smaller ones.",
            ),
        }
    }
}
