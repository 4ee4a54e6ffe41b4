//! What the compiler made of each async function: its fields, and the bytes that a call costs.

use crate::program::extent;
use crate::runtime::Setup;
use crate::schema::{BytesPart, CallBytes, MachineFacts, MachineField, MachineLine, MachineVariable, StateMachine};
use cutaway_clr::{Loader, Ty};
use cutaway_csharp::{Explained, StateMachine as AsyncFunction};
use cutaway_il::Primitive;
use cutaway_report::Source;
use rustc_hash::FxHashSet;

pub const STATE: &str = "<>1__state";
pub const BUILDER: &str = "<>t__builder";
const BOX: &str = "System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1+AsyncStateMachineBox";
const AWAITER_PREFIX: &str = "<>u__";

const INDENT: u32 = 4;

/// Whether a field stands for no variable or temporary.
fn is_plumbing(field: &str) -> bool {
    field.starts_with("<>") && !["<>4__", "<>7__", "<>8__", "<>s__"].iter().any(|prefix| field.starts_with(prefix))
}

/// `count` for `<count>5__2`.
fn source_name(field: &str) -> Option<&str> {
    field.strip_prefix('<')?.split_once(">5__").map(|(name, _)| name)
}

/// `text` with every hoisted local under its source name.
fn with_source_names(text: &str) -> String {
    let mut parts = text.split(">5__");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |mut shown, rest| {
        if let Some(opening) = shown.rfind('<') {
            shown.remove(opening);
        }
        shown + rest.trim_start_matches(|c: char| c.is_ascii_digit())
    })
}

pub fn describe(
    loader: &Loader,
    source: &Source,
    function: &AsyncFunction,
    setup: Setup,
) -> (StateMachine, MachineFacts) {
    let def = loader.assembly().type_def(function.ty);
    // A generic machine is laid out as the code that reference types share.
    let ty = loader.named(function.ty, &vec![loader.primitive(Primitive::Object); def.parameters.len()]);
    let fields = &loader.layout(ty).fields;
    let shown = |text: &str| if setup.runtime.is_recorded { text.to_owned() } else { with_source_names(text) };
    let kind = if loader.is_value_type(ty) { "struct" } else { "class" };
    let has_await = fields.iter().any(|field| field.name.starts_with(AWAITER_PREFIX));
    let bytes = call_bytes(loader, ty, has_await).filter(|_| setup.runtime.is_recorded);
    let box_bytes = bytes.as_ref().and_then(|bytes| Some(bytes.suspending.as_ref()?.last()?.bytes));
    let facts = MachineFacts {
        kind,
        fields: fields.iter().map(|field| shown(&field.name)).collect(),
        box_bytes: box_bytes.filter(|_| kind == "struct" && def.parameters.is_empty()),
    };

    let place = |explained: &Explained| explained.span.map(|span| source.span(span));
    let described = function.fields.iter().map(|field| MachineField {
        name: shown(&field.name),
        type_name: field.ty.clone(),
        reason: field.reason.clone(),
        span: place(field),
    });
    let hoisted = (0..)
        .zip(&function.fields)
        .filter(|(_, field)| !is_plumbing(&field.name))
        .map(|(index, field)| (Some(index), field));
    let variables =
        hoisted.chain(function.locals.iter().map(|local| (None, local))).map(|(field, variable)| MachineVariable {
            name: source_name(&variable.name).unwrap_or(&variable.name).replace("<>4__", ""),
            span: place(variable).unwrap_or(source.span(function.span)),
            field,
            reason: variable.reason.clone(),
        });
    let mut variables: Vec<_> = variables.collect();
    tiny_sort::stable::sort_by_key(&mut variables, |variable| variable.span.start);
    // The fields are shown apart, with their reasons.
    let declarations: FxHashSet<String> =
        function.fields.iter().map(|field| format!("public {} {};", field.ty, field.name)).collect();
    let declares_field = |text: &str| declarations.contains(text.trim_start());
    let code =
        function.listing.iter().filter(|line| !line.text.is_empty() && !declares_field(&line.text)).map(|line| {
            MachineLine {
                depth: (line.text.len() - line.text.trim_start().len()) as u32 / INDENT,
                text: shown(line.text.trim_start()),
                span: line.span.map(|span| source.span(span)),
            }
        });
    let machine = StateMachine {
        key: function.key.clone(),
        name: source.span(function.span),
        whole: source.span(extent(function)),
        kind,
        type_name: def.name.to_string(),
        fields: described.collect(),
        variables,
        code: code.collect(),
        bytes: bytes.filter(|_| def.parameters.is_empty()),
        calls_at_once: 0,
        calls_suspended: 0,
    };
    (machine, facts)
}

fn call_bytes(loader: &Loader, machine: Ty, has_await: bool) -> Option<CallBytes> {
    let part = |ty, what, unless| BytesPart { bytes: loader.object_bytes(ty) as u32, what, unless };
    let builder = loader.layout(machine).fields.iter().find(|field| &*field.name == BUILDER)?.ty;
    // What any other builder allocates is its own affair.
    let stock = loader.info(builder).id().filter(|id| !id.in_snippet()).map(|id| loader.assembly().type_def(id))?;
    stock.name.starts_with("Async").then_some(())?;
    let no_result = || loader.library_type("System.Threading.Tasks.VoidTaskResult", &[]);
    let result = loader.info(builder).arguments().first().copied().or_else(no_result)?;
    let own = Vec::from_iter((!loader.is_value_type(machine)).then(|| part(machine, "the machine", None)));

    let mut at_once = own.clone();
    // A `bool` has a cached task for each of its values.
    if loader.is_library_type(builder, "System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1")
        && result != loader.primitive(Primitive::Bool)
    {
        let cached = match loader.size_of(result) {
            _ if result == loader.primitive(Primitive::I32) => Some("the result is -1 to 8"),
            _ if !loader.is_value_type(result) || loader.nullable_of(result).is_some() => Some("the result is null"),
            1 | 2 | 4 | 8 | 16 if !loader.holds_references(result) => Some("the result is zero"),
            _ => None,
        };
        at_once.push(part(loader.library_type("System.Threading.Tasks.Task`1", &[result])?, "the task", cached));
    }
    let boxed = loader.library_type(BOX, &[result, machine])?;
    Some(CallBytes { at_once, suspending: has_await.then(|| [own, vec![part(boxed, "the box", None)]].concat()) })
}
