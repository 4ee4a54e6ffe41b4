//! Each verdict in words, with the change that would keep the object off the heap.

use super::{Scene, bytes};
use crate::runtime::first_with;
use cutaway_clr::{Loader, Ty};
use cutaway_il::{Origin, Primitive};
use cutaway_jit::{
    AllocationKind, Behaviour, Dispatch, Escape, FieldId, Obstacle, Placement, Removal, Sink, method_label, type_label,
};
use cutaway_report::prose::{code, list};

pub struct Words {
    pub verdict: &'static str,
    pub reason: String,
    pub advice: Option<String>,
}

fn words(verdict: &'static str, reason: impl Into<String>, advice: &str) -> Words {
    Words { verdict, reason: reason.into(), advice: (!advice.is_empty()).then(|| advice.into()) }
}

/// `maker` is the library method that the snippet called.
pub fn made_by_runtime(loader: &Loader, ty: Ty, maker: Option<String>) -> Words {
    if ty == loader.primitive(Primitive::String) {
        let reason = maker.map_or("A new string".into(), |maker| format!("{maker} makes a new string, which"))
            + " always goes to the heap.";
        return words("a string", reason, "Work on a `ReadOnlySpan<char>`, or format into a `stackalloc` buffer.");
    }
    let subject = maker.map_or("The runtime makes it".into(), |maker| format!("The runtime makes it for {maker}"));
    words("made by the runtime", format!("{subject}, out of the JIT's sight."), "")
}

impl Scene<'_> {
    pub(super) fn words(&self, index: usize, maker: Option<String>) -> Words {
        let verdict = &self.code.verdicts[index];
        let mut said = match verdict.placement {
            Placement::Removed(removal) => removed(removal),
            Placement::Stack => self.on_stack(index),
            Placement::Heap => self.on_heap(index),
        };
        if let Some(maker) = maker {
            said.reason = match said.reason.strip_prefix(&maker) {
                Some(rest) => format!("{maker} makes it and{rest}"),
                None => format!("{maker} makes it. {}", said.reason),
            };
            let root = self.code.frames[0].method;
            let advice = match self.loader.method_info(root).id.in_snippet() {
                _ if maker.ends_with("GetEnumerator`") => {
                    Some("Loop over an array, a `List<T>` or a span by its own type, not through an interface.".into())
                }
                false => Some(format!("Call {maker} less often, reuse what it makes, or write a plain loop.")),
                true => None,
            };
            said.advice = said.advice.map(|own| advice.unwrap_or(own));
        }
        said
    }

    fn on_stack(&self, index: usize) -> Words {
        if self.code.verdicts[index].is_cloned {
            let reason = "The profile shows which collection this is, so the JIT copies the loop for that case. In the copy every call on the enumerator is inlined.";
            return words("loop cloned", reason, "");
        }
        let named = |user: &super::path::User| user.name.as_deref().map_or("its constructor".into(), code);
        let mut users: Vec<_> = self.inlined_users(index).iter().map(named).collect();
        if users.len() > 3 {
            let more = users.drain(2..).count();
            users.push(format!("{more} more"));
        }
        let inlined = match &users[..] {
            [] => "It never leaves the method.".into(),
            users => format!("The JIT inlines {}, so it never leaves the method.", list(users)),
        };
        let switch = format!("`{}=1` turns escape analysis on. ", self.setup.switch());
        words(
            "no escape",
            if self.setup.overrides(Behaviour::StackAllocation) { switch + &inlined } else { inlined },
            "",
        )
    }

    /// Leads with an obstacle that no setting or upgrade would remove, if there is one.
    fn on_heap(&self, index: usize) -> Words {
        let mut obstacles = self.code.verdicts[index].obstacles.clone();
        tiny_sort::stable::sort_by_key(&mut obstacles, |obstacle| matches!(obstacle, Obstacle::Lacks(_)));
        let mut all = obstacles.iter().map(|&obstacle| self.obstacle(index, obstacle));
        let Some(mut first) = all.next() else { return words("on the heap", "It goes to the heap.", "") };
        let others: Vec<_> = all.collect();
        if let (Some(advice), false) = (&mut first.advice, others.is_empty()) {
            let verdicts: Vec<_> = others.iter().map(|other| other.verdict).collect();
            *advice += &format!(" Also in the way: {}.", list(&verdicts));
        }
        first
    }

    fn obstacle(&self, index: usize, obstacle: Obstacle) -> Words {
        let allocation = &self.code.allocations[index];
        let name = code(&type_label(self.loader, allocation.ty));
        match obstacle {
            Obstacle::Unoptimised => {
                words("not optimised", "The method is compiled without optimisation.", "Remove `NoOptimization`.")
            }
            Obstacle::Lacks(Behaviour::StackAllocation) => {
                let (switch, since) = (self.setup.switch(), first_with(Behaviour::StackAllocation).name);
                match self.setup.overrides(Behaviour::StackAllocation) {
                    true => words("analysis off", format!("`{switch}=0` turns escape analysis off."), "Leave it on."),
                    false => words(
                        "analysis off",
                        "Escape analysis is off by default, so the object goes to the heap.",
                        &format!("Set `{switch}=1`, or move to {since}."),
                    ),
                }
            }
            Obstacle::Lacks(behaviour) => {
                let (verdict, kinds) = match behaviour {
                    Behaviour::Boxes => ("no stack boxes", "boxes"),
                    Behaviour::Arrays => ("no stack arrays", "arrays"),
                    _ => ("no stack delegates", "delegates"),
                };
                let reason = format!("{} never puts {kinds} on the stack.", self.setup.runtime.name);
                words(verdict, reason, &format!("Move to {}, which does.", first_with(behaviour).name))
            }
            Obstacle::MadeByRuntime => match allocation.kind {
                AllocationKind::Grid => words(
                    "several dimensions",
                    "An array of several dimensions always goes to the heap.",
                    "Use one dimension, and compute the index.",
                ),
                AllocationKind::SharedArray => words(
                    "shared generic",
                    "One body serves all reference types here, so the array's type is looked up at run time.",
                    "Make the array where its element type is known.",
                ),
                AllocationKind::NullableBox => words(
                    "a nullable's box",
                    "The runtime boxes a nullable value, out of the JIT's sight.",
                    "Test `HasValue`, and use `Value`.",
                ),
                _ => made_by_runtime(self.loader, allocation.ty, None),
            },
            Obstacle::Finalizer => words(
                "has a finalizer",
                format!("{name} has a finalizer, so the garbage collector must track it."),
                "Remove the finalizer. `GC.SuppressFinalize` does not help.",
            ),
            Obstacle::VariableLength => words(
                "length not constant",
                "The JIT does not see a constant length, so it cannot reserve room in the frame.",
                "Write the length as a `const`, or use `stackalloc` or `ArrayPool`.",
            ),
            Obstacle::TooLarge { bytes: size, limit } => words(
                "too large",
                format!("It would take {} of the frame, and the limit is {}.", bytes(size as f64), bytes(limit as f64)),
                "Make it smaller, or keep one and reuse it.",
            ),
            Obstacle::InLoop => {
                let is_own = self.code.frames[allocation.site.frame].call.is_none();
                let reason = if is_own { "It is made inside a loop" } else { "Once inlined, it is made inside a loop" };
                words(
                    "in a loop",
                    format!("{reason}, and the frame has one slot for each `new`, not for each turn."),
                    "Make it before the loop, make it a struct, or move the loop's body to a method that is not inlined.",
                )
            }
            Obstacle::Escapes => {
                self.code.verdicts[index].escape.map_or(words("escapes", "It escapes.", ""), |it| self.escape(it))
            }
        }
    }

    fn escape(&self, Escape { sink, site, .. }: Escape) -> Words {
        let loader = self.loader;
        let on_line =
            self.own_span(site).map_or(String::new(), |span| format!(" on line {}", self.source.span(span).line));
        let field = |field: FieldId| code(&field.name(loader));
        let upgrade = |behaviour| format!("Move to {}.", first_with(behaviour).name);
        match sink {
            Sink::Returned => {
                let root = code(&method_label(loader, self.code.frames[0].method));
                let advice = "Return a value taken from it or a struct, or let the caller inline the method.";
                words("returned", format!("{root} returns it, so it outlives the frame."), advice)
            }
            Sink::Thrown => {
                words("thrown", format!("It is thrown{on_line}."), "Report the failure with a return value.")
            }
            Sink::Static(it) => words(
                "stored in a static",
                format!(
                    "It is stored in the static {}{on_line}, which outlives the call. A store counts even if it never runs.",
                    field(it)
                ),
                "Store a copy instead, made only where it is needed.",
            ),
            Sink::Field(it) if loader.info(it.owner).def().is_some_and(|def| def.origin == Origin::Closure) => words(
                "captured",
                format!("A lambda captures it as {}, and whatever a closure holds escapes.", field(it)),
                "Pass it to the lambda as an argument, or use a local function.",
            ),
            Sink::Field(it) => words(
                "stored in a field",
                format!(
                    "It is stored in the field {}{on_line}. The analysis does not follow the fields of objects, even of those on the stack.",
                    field(it)
                ),
                "Keep it in a local, or make its holder a struct.",
            ),
            Sink::StructField(it) => words(
                "stored in a struct",
                format!("It is stored in a struct's field {}{on_line}, and this JIT does not follow those.", field(it)),
                &upgrade(Behaviour::StructFields),
            ),
            Sink::Element => words(
                "stored in an array",
                format!("It meets an array store{on_line}, and the analysis does not follow elements."),
                "Keep it in a local.",
            ),
            Sink::Boxed => words(
                "inside a box",
                format!("A struct that holds it is boxed{on_line}."),
                "Take the struct through a generic parameter.",
            ),
            Sink::Indirect => words(
                "stored through a ref",
                format!("It is stored through a `ref` or `out`{on_line}."),
                "Return it from a small method instead.",
            ),
            Sink::DelegateTarget => words(
                "held by a delegate",
                "A delegate keeps it in a field, and whatever is stored in a field escapes.",
                "Use a local function that is only called, or a `static` lambda that takes its state as an argument.",
            ),
            Sink::Call(id, position) => {
                let call = &self.code.calls[id];
                let (callee, refusal) = (code(&method_label(loader, call.method)), self.call_words(call));
                let is_receiver = position == 0 && !loader.method_info(call.method).def.is_static;
                let role = if is_receiver {
                    format!("It is the `this` of {callee}")
                } else {
                    format!("It is passed to {callee}")
                };
                if is_receiver && call.dispatch == Dispatch::Delegate {
                    return words(
                        "invoked",
                        format!("It is invoked{on_line}, and this JIT takes that for an escape."),
                        &upgrade(Behaviour::Delegates),
                    );
                }
                Words {
                    verdict: "passed to a call",
                    reason: format!("{role}{on_line}, which is not inlined. {}", refusal.reason),
                    advice: refusal.advice,
                }
            }
            Sink::Cast(ty) => words(
                "passed to a cast",
                format!(
                    "The cast to {}{on_line} calls the runtime, as the JIT does not know the object's class there.",
                    code(&type_label(loader, ty))
                ),
                "Give the variable one assignment, or the exact type.",
            ),
            Sink::Helper => words("passed to the runtime", format!("It is passed to the runtime{on_line}."), ""),
            Sink::AddressTaken => words(
                "address taken",
                format!(
                    "The address of a variable that holds it is taken{on_line}, so the analysis gives that variable up."
                ),
                "Avoid `ref`, `in` and `out` on that variable.",
            ),
            Sink::StructCopy => words(
                "struct field copied",
                format!("A whole struct is copied into or out of it{on_line}, which this JIT counts as an escape."),
                &upgrade(Behaviour::StructCopies),
            ),
            Sink::NullCheck => words(
                "checked for null",
                format!("It is checked for null{on_line} in a way that this JIT counts as an escape."),
                &upgrade(Behaviour::StructCopies),
            ),
        }
    }
}

fn removed(removal: Removal) -> Words {
    let (verdict, reason) = match removal {
        Removal::UnboxedAtOnce => ("unboxed at once", "The value is unboxed at once, so the JIT makes no box."),
        Removal::OnlyTested => {
            ("only tested", "The box is only tested for null or for its type, and the JIT knows the answer.")
        }
        Removal::CalledOnCopy => {
            ("called on a copy", "The box serves one call, which the JIT makes on a copy of the value instead.")
        }
        Removal::Intrinsic => {
            ("call replaced", "The JIT replaces the call that needed the box with a few instructions.")
        }
        Removal::Unused => (
            "never used",
            "Nothing reads or writes it, so the JIT deletes the allocation. That needs no escape analysis.",
        ),
    };
    words(verdict, reason, "")
}
