//! The one edge between the labs and JavaScript. Each call answers with JSON, which `JSON.parse` turns into objects
//! faster than they can be built across the boundary.

#[cfg(target_arch = "wasm32")]
mod allocator;
#[cfg(test)]
mod typescript;

use cutaway_report::{Lab, Lineup, Variant, WrongCall};
use serde::Serialize;
use wasm_bindgen::prelude::*;

enum Request<'a> {
    Catalog,
    Run { source: &'a str, runtime: &'a str },
    Compare { variants: Vec<Variant<'a>>, runtimes: &'a [String] },
    Sweep { source: &'a str, like: &'a str },
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
    // The allocator grows the memory by 64 KB at a time, and each growth is slow. This leaves it room from the start.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(8 << 20)));
}

/// A `Catalog`.
#[wasm_bindgen]
pub fn catalog(lab: &str) -> Result<String, JsError> {
    dispatch(lab, Request::Catalog, &[])
}

/// A `Report`. `options` has each name and then its value, here and below, which spares the engine a JSON parser.
#[wasm_bindgen]
pub fn run(lab: &str, source: &str, runtime: &str, options: Vec<String>) -> Result<String, JsError> {
    dispatch(lab, Request::Run { source, runtime }, &options)
}

/// A `Comparison` of each runtime on each source. `names` has one for each source.
#[wasm_bindgen]
pub fn compare(
    lab: &str,
    sources: Vec<String>,
    names: Vec<String>,
    runtimes: Vec<String>,
    options: Vec<String>,
) -> Result<String, JsError> {
    let variants = sources.iter().zip(&names).map(|(source, name)| Variant { name, source }).collect();
    dispatch(lab, Request::Compare { variants, runtimes: &runtimes }, &options)
}

/// A `Sweep` of all runtimes, each with the toggles of the runtime `like`.
#[wasm_bindgen]
pub fn sweep(lab: &str, source: &str, like: &str, options: Vec<String>) -> Result<String, JsError> {
    dispatch(lab, Request::Sweep { source, like }, &options)
}

fn dispatch(lab: &str, request: Request, options: &[String]) -> Result<String, JsError> {
    type Answer = fn(Request, &[String]) -> Result<String, JsError>;
    const LABS: &[(&str, Answer)] = &[
        #[cfg(feature = "javascript")]
        ("promises", answer::<cutaway_promises::Promises>),
        #[cfg(feature = "csharp")]
        ("escape", answer::<cutaway_escape::Escape>),
        #[cfg(feature = "csharp")]
        ("async", answer::<cutaway_machines::Async>),
        #[cfg(feature = "ruby")]
        ("caches", answer::<cutaway_caches::Caches>),
    ];
    let found = LABS.iter().find(|(name, _)| *name == lab);
    let (_, answer) = found.ok_or_else(|| WrongCall::unknown("lab", lab, LABS.iter().map(|(name, _)| *name)))?;
    answer(request, options)
}

fn answer<L: Lab>(request: Request, options: &[String]) -> Result<String, JsError> {
    let catalog = L::catalog();
    let values = options.as_chunks().0.iter().map(|[name, value]| (name.as_str(), value.parse().ok()));
    let options = catalog.parse_options(values)?;
    match request {
        Request::Catalog => json(&catalog),
        Request::Run { source, runtime } => json(&L::run(source, &catalog.parse(runtime)?, &options)),
        Request::Compare { variants, runtimes } => {
            let runtimes = runtimes.iter().map(|runtime| catalog.parse(runtime)).collect::<Result<Vec<_>, _>>()?;
            json(&L::compare(&Lineup { variants, runtimes: &runtimes }, &options))
        }
        Request::Sweep { source, like } => json(&L::sweep(source, &catalog.parse(like)?, &options)),
    }
}

fn json(answer: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(answer)?)
}
