//! The options of `util.inspect`.

use crate::outcome;
use crate::runtime::printing;
use cutaway_js::{self as js, Completion, Value};
use std::cell::OnceCell;

#[derive(Clone, Copy, PartialEq)]
pub enum Compact {
    /// `true`: braces share lines with the contents.
    Hugging,
    /// How many innermost levels may share one line. `false` is 0.
    Levels(usize),
}

#[derive(Clone, Copy)]
pub struct Options {
    /// NaN stands for `null`. No level is greater than that.
    pub depth: f64,
    pub compact: Compact,
    pub break_length: usize,
    pub max_items: usize,
    pub max_characters: usize,
    pub show_hidden: bool,
    pub show_proxy: bool,
    pub sorted: bool,
    pub custom: bool,
    /// Chrome's output is recorded from a copy, which has no holes, getters or symbol keys.
    pub as_copy: bool,
}

/// `util.inspect.defaultOptions`, once the snippet has asked for it.
#[derive(Default)]
struct Defaults(OnceCell<Value>);

pub fn depth_value(depth: f64) -> Value {
    if depth.is_nan() { Value::NULL } else { depth.into() }
}

impl Options {
    fn initial() -> Self {
        Self {
            depth: 2.0,
            compact: Compact::Levels(3),
            break_length: 80,
            max_items: 100,
            max_characters: 10_000,
            show_hidden: false,
            show_proxy: false,
            sorted: false,
            custom: true,
            as_copy: false,
        }
    }

    pub fn current() -> Completion<Self> {
        let mut options = Self::initial();
        if !printing::BRACES_ON_OWN_LINES.applies() {
            (options.compact, options.break_length) = (Compact::Hugging, 60);
        }
        js::state::<Defaults>().0.get().map_or(Ok(options), |defaults| options.with(defaults))
    }

    /// The object through which the snippet changes the defaults.
    pub fn defaults() -> Value {
        let make = || Self::current().map(Self::to_value).unwrap_or_default();
        let defaults = js::state::<Defaults>();
        let object = defaults.0.get().cloned().unwrap_or_else(make);
        defaults.0.get_or_init(|| object).clone()
    }

    /// Applies the snippet's options object.
    pub fn with(mut self, given: &Value) -> Completion<Self> {
        if !given.is_object() {
            return Ok(self);
        }
        for key in given.enumerable_keys()? {
            let (name, value) = (key.display()?, given.get(&key)?);
            let limit = || if value.is_nullish() { Ok(f64::INFINITY) } else { value.to_number() };
            match name.as_str() {
                "depth" => self.depth = if value.is_null() { f64::NAN } else { limit()? },
                "breakLength" => self.break_length = limit()? as usize,
                "maxArrayLength" => self.max_items = limit()? as usize,
                "maxStringLength" => self.max_characters = limit()? as usize,
                "showHidden" => self.show_hidden = value.is_truthy(),
                "showProxy" => self.show_proxy = value.is_truthy(),
                "customInspect" => self.custom = value.is_truthy(),
                "compact" if value.as_bool() == Some(true) => self.compact = Compact::Hugging,
                "compact" | "sorted" if !printing::DESCRIBES_KINDS.applies() => {}
                "compact" if !value.is_truthy() || printing::BRACES_ON_OWN_LINES.applies() => {
                    self.compact = Compact::Levels(value.to_number()? as usize);
                }
                "sorted" if !value.is_function() => self.sorted = value.is_truthy(),
                "colors" | "getters" | "numericSeparator" | "sorted" | "compact" if value.is_truthy() => {
                    return outcome::unsupported(&format!("This use of the `{name}` option of `util.inspect`"));
                }
                _ => {}
            }
        }
        Ok(self)
    }

    /// As a custom inspection method receives them.
    pub fn to_value(self) -> Value {
        let limit = |limit| if limit == usize::MAX { f64::INFINITY.into() } else { Value::from(limit) };
        let compact = match self.compact {
            Compact::Hugging => true.into(),
            Compact::Levels(0) => false.into(),
            Compact::Levels(levels) => levels.into(),
        };
        let options = js::record(&[
            ("showHidden", self.show_hidden.into()),
            ("depth", depth_value(self.depth)),
            ("colors", false.into()),
            ("customInspect", self.custom.into()),
            ("showProxy", self.show_proxy.into()),
            ("maxArrayLength", limit(self.max_items)),
            ("breakLength", limit(self.break_length)),
            ("compact", compact),
            ("sorted", self.sorted.into()),
        ]);
        options.method("stylize", 2, |call| Ok(call[0].clone()));
        options
    }
}
