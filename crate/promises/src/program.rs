//! The code that a run has compiled: the snippet, and any strings given to `eval` or `Function`.
//! It maps what QuickJS reports about the rewritten code back to the author's.

use crate::syntax::{self, Compiled, Form, Refusal, Site};
use cutaway_js::{self as js, Frame, Goal, Value};
use cutaway_report::{ByteSpan, Source};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

pub const SNIPPET_FILE: &str = "snippet.js";
pub const SNIPPET_PATH: &str = "/playground/snippet.js";
/// QuickJS's name for code from a direct `eval`.
const EVAL_FILE: &str = "<input>";

#[derive(Default)]
struct Program {
    source: OnceCell<Rc<Source>>,
    /// The snippet is first.
    units: RefCell<Vec<Rc<Unit>>>,
    sites: RefCell<Vec<Rc<Site>>>,
}

pub struct Unit {
    pub form: Form,
    pub code: String,
    original: String,
    line_starts: Vec<u32>,
    call_marks: Vec<(u32, u32)>,
    offsets: syntax::OffsetMap,
}

/// Where in the snippet a frame is.
pub struct Place {
    pub span: ByteSpan,
    /// The call in progress there.
    pub call: Option<Rc<Site>>,
}

pub fn source() -> Rc<Source> {
    js::state::<Program>().source.get().expect("the snippet is loaded first").clone()
}

pub fn set_source(source: Rc<Source>) {
    js::state::<Program>().source.get_or_init(|| source);
}

pub fn load_snippet(form: Form) -> Result<Rc<Unit>, Refusal> {
    let source = source();
    // A hashbang would not survive the wrapper. Blanking it, and a byte order mark, keeps all offsets.
    let text = match source.text().strip_prefix('\u{feff}') {
        Some(rest) => format!("   {rest}"),
        None => source.text().to_owned(),
    };
    let has_hashbang = source.text().trim_start_matches('\u{feff}').starts_with("#!");
    load(if has_hashbang { text.replacen("#!", "//", 1) } else { text }, form, None)
}

/// Compiles a string as a script. Its sites all point at `origin`, since the snippet does not hold its text.
pub fn load_dynamic(text: String, origin: ByteSpan) -> Result<Rc<Unit>, Refusal> {
    load(text, Form::Script, Some(origin))
}

fn load(original: String, form: Form, origin: Option<ByteSpan>) -> Result<Rc<Unit>, Refusal> {
    let program = js::state::<Program>();
    let first_site = program.sites.borrow().len() as u32;
    let Compiled { form, code, sites, call_marks, offsets, needs_original_checked } =
        syntax::compile(&original, form, first_site).map_err(|refusal| match refusal {
            Refusal::NotModelled { .. } => check_original(&original, form).err().unwrap_or(refusal),
            other => other,
        })?;
    if needs_original_checked {
        check_original(&original, form)?;
    }
    let relocate = |site: Site| Rc::new(Site { span: origin.unwrap_or(site.span), ..site });
    program.sites.borrow_mut().extend(sites.into_iter().map(relocate));
    let unit = Rc::new(Unit { form, line_starts: line_starts(&code), code, original, call_marks, offsets });
    program.units.borrow_mut().push(unit.clone());
    Ok(unit)
}

/// Has QuickJS look for the early errors that the parser leaves to a later pass, such as a name declared twice.
fn check_original(text: &str, form: Form) -> Result<(), Refusal> {
    let ((before, after), goal) = match form {
        Form::Module => (("", ""), Goal::Module),
        _ => (form.wrapper(), Goal::Script),
    };
    let code = format!("{before}{text}{after}");
    let Some(error) = js::compile(&code, "", goal).err().filter(is_syntax_error) else { return Ok(()) };
    let offset = js::last_error_frame().map_or(0, |frame| offset_of(&line_starts(&code), &frame));
    let start = offset.saturating_sub(before.len() as u32);
    let message = message_of(&error);
    let (message, span) = match name_before(text, start)
        .filter(|_| message.contains("redefinition") || message.contains("edeclaration"))
    {
        Some(name) => (format!("`{}` has already been declared", &text[name.range()]), name),
        None => (message, ByteSpan::new(start, start + 1)),
    };
    Err(Refusal::Syntax { message, span, hint: None })
}

/// The name that `offset` is in or just after. QuickJS notices a second declaration one token late.
fn name_before(text: &str, offset: u32) -> Option<ByteSpan> {
    let rest = text.get(offset as usize..)?;
    let end = text[..text.len() - rest.trim_start_matches(is_name_part).len()].trim_end().len();
    let start = text[..end].trim_end_matches(is_name_part).len();
    let name = &text[start..end];
    let is_keyword = ["function", "class", "let", "const", "var", "async"].contains(&name);
    (!name.is_empty() && !is_keyword && text[..start].contains(name)).then(|| ByteSpan::new(start as u32, end as u32))
}

fn is_name_part(character: char) -> bool {
    character.is_alphanumeric() || "_$".contains(character)
}

fn is_syntax_error(error: &Value) -> bool {
    error.known("name").as_string().as_deref() == Some("SyntaxError")
}

fn message_of(error: &Value) -> String {
    let message = error.known("message").as_string().unwrap_or_default();
    let mut characters = message.chars();
    characters.next().map(|first| first.to_uppercase().chain(characters).collect()).unwrap_or_default()
}

fn line_starts(code: &str) -> Vec<u32> {
    std::iter::once(0).chain(code.match_indices('\n').map(|(offset, _)| offset as u32 + 1)).collect()
}

fn offset_of(line_starts: &[u32], frame: &Frame) -> u32 {
    line_starts.get(frame.line.saturating_sub(1) as usize).map_or(0, |start| start + frame.column.saturating_sub(1))
}

/// The site that rewritten code names by `id`.
pub fn site(id: &Value) -> js::Completion<Rc<Site>> {
    let site = id.as_number().and_then(|id| js::state::<Program>().sites.borrow().get(id as usize).cloned());
    site.map_or_else(|| js::type_error("Illegal invocation"), Ok)
}

/// The innermost site around `span` that `pick` accepts.
pub fn site_around(span: ByteSpan, pick: impl Fn(&Site) -> bool) -> Option<Rc<Site>> {
    let program = js::state::<Program>();
    let sites = program.sites.borrow();
    drop(js::charge(sites.len() as u64 / 8));
    sites
        .iter()
        .filter(|site| site.span.contains(span) && pick(site))
        .min_by_key(|site| site.span.range().len())
        .cloned()
}

/// `None` for a frame of a built-in.
pub fn locate(frame: &Frame) -> Option<Place> {
    let program = js::state::<Program>();
    let units = program.units.borrow();
    let unit = match frame.file.as_str() {
        SNIPPET_FILE => units.first()?,
        EVAL_FILE => units.last()?,
        _ => return None,
    };
    let offset = offset_of(&unit.line_starts, frame);
    // QuickJS reports a mark that is a space at its start on the first line, and at its end on the others.
    let find = |offset| unit.call_marks.binary_search_by_key(&offset, |&(mark, _)| mark).ok();
    let mark = find(offset).or_else(|| find(offset.wrapping_sub(1)));
    let call = mark.map(|index| program.sites.borrow()[unit.call_marks[index].1 as usize].clone());
    let span = match &call {
        Some(call) => call.span,
        None if frame.file == SNIPPET_FILE => word_at(&unit.original, unit.offsets.original(offset)),
        None => return None,
    };
    Some(Place { span, call })
}

fn word_at(text: &str, offset: u32) -> ByteSpan {
    let rest = text.get(offset as usize..).unwrap_or_default();
    let word = rest.trim_start_matches([' ', '.']);
    let length = word.find(|character| !is_name_part(character)).unwrap_or(word.len());
    let start = offset + (rest.len() - word.len()) as u32;
    ByteSpan::new(start, start + length.max(1) as u32)
}

/// Where the snippet is now, if any of its code is running.
pub fn caller() -> Option<Place> {
    locate(&js::caller()?)
}

/// The author's text for the rewritten text of a function.
pub fn original_text(rewritten: &str) -> Option<String> {
    js::state::<Program>().units.borrow().iter().find_map(|unit| {
        drop(js::charge(unit.code.len() as u64 / 32));
        let start = unit.code.find(rewritten)? as u32;
        let span = ByteSpan::new(unit.offsets.original(start), unit.offsets.original(start + rewritten.len() as u32));
        unit.original.get(span.range()).map(str::to_owned)
    })
}

impl Unit {
    /// Compiles the snippet, ready to run.
    pub fn prepare(&self) -> Result<js::Script, Refusal> {
        js::compile(&self.code, SNIPPET_FILE, Goal::Script).or_else(|_| {
            check_original(&self.original, self.form)?;
            let span = js::last_error_frame().and_then(|frame| locate(&frame)).map(|place| place.span);
            Err(Refusal::NotModelled { what: "this combination of syntax", span: span.unwrap_or_default() })
        })
    }

    /// Runs code from a string in the global scope.
    pub fn eval(&self) -> js::Completion {
        js::eval(&self.code, EVAL_FILE)
    }
}
