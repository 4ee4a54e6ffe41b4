//! Runs one case in a fresh process, as a benchmark harness does: set up, warm up, then count.
//!
//! The interpreter knows no JIT, so one measurement serves every configuration of a framework.

use crate::snapshots::{Recorder, Snapshot};
use crate::suite::{Benchmark, Given, invoke, named, text};
use cutaway_clr::{
    Allocation, Caveat, Context, Machine, Method, MethodProfile, Object, Shape, Stop, Storage, Ty, Value,
};
use cutaway_il::{Op, Primitive, Refusal};
use cutaway_jit::StaticValue;
use cutaway_report::{ByteSpan, Status};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// A cheap case is called up to this often, to see whether every call allocates the same.
const PROBE_CALLS: u64 = 24;
const PROBE_STEPS: u64 = 6_000;
/// One that does not is measured over this many calls, three times, and the median counts.
const WINDOW_CALLS: u64 = 256;
const WINDOW_STEPS: u64 = 1_000_000;
/// A first call longer than this is the only one.
const LONG_CALL_STEPS: u64 = 15_000_000;

#[derive(Default)]
pub struct Measurement {
    /// `A=1, B=5`.
    pub parameters: String,
    /// How many rows each of the benchmark's inputs has.
    pub extents: Vec<usize>,
    pub result: Option<String>,
    pub output: String,
    /// The exception that ended it, with its place.
    pub threw: Option<(String, Option<ByteSpan>)>,
    /// Why it has no figure, if it reached something that is not modelled or ran out of steps.
    pub declined: Option<Refusal>,
    pub caveats: Vec<Caveat>,
    pub window: Window,
    /// Its calls allocate different amounts.
    pub is_unsteady: bool,
    /// What the measured calls use whose bytes the library only approximates.
    pub approximation: Option<String>,
    pub profiles: FxHashMap<Method, Rc<MethodProfile>>,
    /// The static fields that the measured code reads.
    pub statics: FxHashMap<(Ty, u16), StaticValue>,
    /// The classes that were initialised before the first call.
    pub early_classes: FxHashSet<Ty>,
}

/// What some consecutive calls allocated.
#[derive(Default)]
pub struct Window {
    pub calls: u64,
    /// The calls were the first, so they include what is made only once.
    pub is_cold: bool,
    pub contexts: Vec<Context>,
    pub allocations: Vec<Allocation>,
    /// Of the first of the calls.
    pub snapshots: Vec<Snapshot>,
}

struct Harness<'m, 'a> {
    machine: &'m mut Machine<'a>,
    method: Method,
    instance: Option<Object>,
    arguments: Vec<Value>,
    /// What runs before each call, uncounted.
    call_setups: &'m [Method],
    is_traced: bool,
}

/// `rows` picks a row of each input. With `once`, the method is called only once.
pub fn measure(
    machine: &mut Machine,
    benchmark: &Benchmark,
    rows: &[usize],
    once: bool,
    is_traced: bool,
) -> Result<Measurement, Refusal> {
    let mut measurement = Measurement::default();
    let outcome = prepare(machine, benchmark, rows, &mut measurement).and_then(|(instance, arguments)| {
        let (method, call_setups) = (benchmark.method, &benchmark.call_setups[..]);
        let mut harness = Harness { machine, method, instance, arguments, call_setups, is_traced };
        if measurement.extents.contains(&0) { Ok(()) } else { harness.run(&mut measurement, once) }
    });
    match outcome {
        Ok(()) => {}
        Err(Stop::Threw(exception, span)) => {
            let name = machine.loader().name(machine.type_of(exception));
            let message = machine.message_of(exception).unwrap_or_default();
            measurement.threw = Some((format!("{name}: {message}"), span));
            measurement.output = machine.output().into();
        }
        Err(Stop::Refused(refusal)) if refusal.status == Status::Unsupported || refusal.code == "step-limit" => {
            measurement.declined = Some(Refusal { span: refusal.span.or(Some(benchmark.span)), ..refusal });
            measurement.output = machine.output().into();
        }
        Err(Stop::Refused(refusal)) => return Err(refusal),
        Err(stop) => {
            let (status, code, message) = match stop {
                Stop::Stuck => (Status::Limit, "deadlock", "Every thread is waiting, so the call never returns."),
                _ => (Status::Unsupported, "exit", "Measuring a call that ends the process is not modelled."),
            };
            return Err(Refusal { status, code, message: message.into(), span: machine.snippet_span() });
        }
    }
    measurement.caveats = machine.caveats().to_vec();
    Ok(measurement)
}

/// Makes the instance, gives it its parameters and sets it up. Gives it and the arguments of the call.
fn prepare(
    machine: &mut Machine,
    benchmark: &Benchmark,
    rows: &[usize],
    measurement: &mut Measurement,
) -> Result<(Option<Object>, Vec<Value>), Stop> {
    let loader = machine.loader();
    let info = loader.method_info(benchmark.method);
    let constructor = loader.find_method(benchmark.class, ".ctor", 0);
    if constructor.is_none() && !info.def.is_static {
        let message = format!("`{}` needs a constructor without parameters.", loader.name(benchmark.class));
        return Err(Refusal { status: Status::Invalid, code: "benchmark", message, span: Some(benchmark.span) }.into());
    }
    let is_needed = !info.def.is_static || !benchmark.setups.is_empty() || !benchmark.inputs.is_empty();
    let instance = constructor.filter(|_| is_needed).map(|_| machine.new_object(benchmark.class)).transpose()?;
    if let (Some(constructor), Some(_)) = (constructor, instance) {
        invoke(machine, constructor, instance, &[])?;
    }
    let mut given = Given::default();
    for (input, &row) in benchmark.inputs.iter().zip(rows) {
        measurement.extents.push(input.apply(machine, instance, row, &mut given)?);
        measurement.parameters = given.labels.join(", ");
    }
    for &setup in &benchmark.setups {
        invoke(machine, setup, instance, &[])?;
    }
    let run = machine.methods_run().map(|method| loader.method_info(method));
    measurement.early_classes = run.filter(|info| &*info.def.name == ".cctor").map(|info| info.owner).collect();
    if given.arguments.len() < info.def.parameters.len() {
        given.arguments.push(machine.new_array(loader.primitive(Primitive::String), &[])?.into());
    }
    let this = instance.filter(|_| !info.def.is_static).map(Value::from);
    Ok((instance, this.into_iter().chain(given.arguments).collect()))
}

impl Harness<'_, '_> {
    fn run(&mut self, measurement: &mut Measurement, once: bool) -> Result<(), Stop> {
        let start = self.machine.steps_used();
        let (cold, result) = self.window(1, self.is_traced)?;
        let steps = (self.machine.steps_used() - start).max(1);
        measurement.output = self.machine.output().into();
        if once || steps > LONG_CALL_STEPS {
            measurement.window = Window { is_cold: true, ..cold };
            self.read_process(measurement);
            measurement.result = self.printed(result)?;
            return Ok(());
        }
        measurement.result = self.printed(result)?;
        let start = self.machine.steps_used();
        measurement.window = self.window(1, self.is_traced)?.0;
        self.read_process(measurement);
        if !self.call_setups.is_empty() {
            return Ok(());
        }
        let (steps, bytes) = ((self.machine.steps_used() - start).max(1), measurement.window.bytes());
        for _ in 0..(PROBE_STEPS / steps).clamp(u64::from(steps < WINDOW_STEPS), PROBE_CALLS) {
            let before = self.machine.allocated_bytes();
            self.machine.call(self.method, &self.arguments)?;
            if self.machine.allocated_bytes() - before != bytes {
                return self.run_unsteady(measurement, (WINDOW_STEPS / steps).clamp(1, WINDOW_CALLS));
            }
        }
        Ok(())
    }

    fn run_unsteady(&mut self, measurement: &mut Measurement, calls: u64) -> Result<(), Stop> {
        let made = self.machine.profile(self.method).map_or(0, |profile| profile.entries);
        self.window(calls.saturating_sub(made), false)?;
        let mut windows = Vec::new();
        for _ in 0..3 {
            windows.push(self.window(calls, self.is_traced)?.0);
        }
        self.read_process(measurement);
        tiny_sort::stable::sort_by_key(&mut windows, Window::bytes);
        measurement.window = windows.swap_remove(1);
        measurement.is_unsteady = true;
        Ok(())
    }

    fn window(&mut self, calls: u64, is_traced: bool) -> Result<(Window, Value), Stop> {
        for &setup in self.call_setups {
            invoke(self.machine, setup, self.instance, &[])?;
        }
        self.machine.reset_measurements();
        let (mut recorder, mut result) = (Recorder::new(is_traced), Value::Void);
        for _ in 0..calls {
            result = self.machine.call_observed(self.method, &self.arguments, &mut recorder)?;
            recorder.finish(self.machine);
        }
        let (contexts, allocations) = (self.machine.contexts().to_vec(), self.machine.allocations().to_vec());
        Ok((Window { calls, is_cold: false, contexts, allocations, snapshots: recorder.snapshots }, result))
    }

    /// The result as text, for the types that a harness can print.
    fn printed(&mut self, result: Value) -> Result<Option<String>, Stop> {
        let loader = self.machine.loader();
        let ty = loader.method_info(self.method).returns;
        let is_printable = matches!(loader.storage(ty), Storage::Scalar(_))
            || loader.info(ty).shape == Shape::Primitive(Primitive::String)
            || loader.is_library_type(ty, "System.Decimal");
        match result {
            Value::Integer(number) if ty == loader.primitive(Primitive::I32) => Ok(Some(number.to_string())),
            _ if is_printable => self.machine.text_of(result, ty),
            _ => Ok(None),
        }
    }

    /// Keeps what the JIT could learn from the process.
    fn read_process(&self, measurement: &mut Measurement) {
        let (machine, loader) = (&*self.machine, self.machine.loader());
        for method in machine.methods_run() {
            let Some(profile) = machine.profile(method) else { continue };
            let info = loader.method_info(method);
            if let Some(mark) = named(&info.def.attributes, "Approximate").next().filter(|_| !info.id.in_snippet()) {
                measurement.approximation = mark.arguments.first().and_then(text);
            }
            for instruction in &profile.body.instructions {
                let Op::LoadStatic(field) = &instruction.op else { continue };
                let owner = loader.ty(&field.owner, info.generics());
                let value = match machine.static_value(owner, field.index) {
                    Some(Value::Integer(value)) => StaticValue::Integer(value),
                    Some(Value::Float(value)) => StaticValue::Float(value),
                    Some(Value::Reference(Some(object))) => StaticValue::Object(machine.type_of(object)),
                    Some(Value::Reference(None)) if profile.counts.iter().all(|&count| count > 0) => StaticValue::Null,
                    _ => continue,
                };
                measurement.statics.insert((owner, field.index), value);
            }
            measurement.profiles.insert(method, Rc::new(profile));
        }
    }
}

impl Measurement {
    pub fn ran_out(&self) -> bool {
        self.declined.as_ref().is_some_and(|refusal| refusal.status == Status::Limit)
    }
}

impl Window {
    fn bytes(&self) -> u64 {
        self.allocations.iter().map(|allocation| allocation.bytes).sum()
    }
}
