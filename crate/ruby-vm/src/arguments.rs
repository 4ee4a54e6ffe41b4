//! Binding arguments to parameters.

use crate::{Answer, Call, Env, Values, Vm, error, unsupported};
use cutaway_ruby_code::code::{Code, Parameters};
use cutaway_ruby_code::value::Value;
use std::rc::Rc;

/// The name index has no keywords, so one that our method lacks may well be one that Ruby's has.
const UNKNOWN_KEYWORD: &str = "This keyword argument of a built-in method";

impl Vm {
    /// A method or lambda is strict about the number of arguments; a block makes do.
    #[inline]
    pub(crate) fn bind_and_enter(&mut self, mut env: Env, call: Call, is_strict: bool) -> Answer {
        let parameters = &env.code.parameters;
        let fits = parameters.is_simple
            && call.args.len() == parameters.required
            && (is_strict || !parameters.spreads || call.args.len() != 1);
        let mut values = if fits { call.args } else { self.bind(&env.code, call.args, call.keywords, is_strict)? };
        if parameters.block {
            values.push(if call.block.is_some() { Value::Pending } else { Value::Nil });
        }
        env.block = call.block;
        self.enter(env, values)
    }

    pub fn mark_ruby2_keywords(&mut self, code: Rc<Code>) {
        self.ruby2_keywords.insert(Rc::as_ptr(&code), code);
    }

    fn bind(&mut self, code: &Code, mut args: Values, has_keywords: bool, is_strict: bool) -> Answer<Values> {
        let parameters = &code.parameters;
        let least = parameters.required + parameters.post;
        let most = (!parameters.rest).then_some(least + parameters.optional);
        if has_keywords && parameters.refuses_keywords {
            return error("ArgumentError", "no keywords accepted");
        }
        let keywords = if has_keywords && parameters.takes_keywords() { args.pop() } else { None };
        if let (true, Some(&last)) =
            (has_keywords && self.ruby2_keywords.contains_key(&std::ptr::from_ref(code)), args.last())
        {
            self.table_mut(last)?.holds_keywords = true;
        }
        if is_strict && (args.len() < least || most.is_some_and(|most| args.len() > most)) {
            if code.is_library && has_keywords && keywords.is_none() && args.len() > least {
                return unsupported(UNKNOWN_KEYWORD);
            }
            return match (required_keywords(parameters), keywords) {
                (names, None) if !names.is_empty() => {
                    let plural = if names.len() > 1 { "s" } else { "" };
                    let counts = counts(args.len(), least, most);
                    error(
                        "ArgumentError",
                        format!("wrong number of arguments ({counts}; required keyword{plural}: {})", names.join(", ")),
                    )
                }
                _ => wrong_count(args.len(), least, most),
            };
        }
        if !is_strict
            && args.len() == 1
            && parameters.spreads
            && let Some(array) = self.as_array(args[0])?
        {
            args = Values::from_slice(&self.items(array)?);
        } else if !is_strict && args.len() > 1 && code.is_library && most == Some(1) {
            // As CRuby's Enumerable does, the library's blocks take several values as one array.
            self.packed = self.array(args);
            args = Values::from_slice(&[self.packed]);
        }
        args.resize(args.len().clamp(least, most.unwrap_or(usize::MAX)), Value::Nil);

        let given = (args.len() - parameters.post).min(parameters.required + parameters.optional);
        let mut values = Values::from_slice(&args[..given]);
        values.resize(parameters.required + parameters.optional, Value::Pending);
        let (middle, post) = args[given..].split_at(args.len() - given - parameters.post);
        if parameters.rest {
            values.push(self.array(middle.iter().copied()));
        }
        values.extend_from_slice(post);
        if parameters.takes_keywords() {
            self.bind_keywords(code, keywords, &mut values)?;
        }
        Ok(values)
    }

    fn bind_keywords(&mut self, code: &Code, keywords: Option<Value>, values: &mut Values) -> Answer<()> {
        let parameters = &code.parameters;
        let mut pairs = keywords.map_or(Ok(Vec::new()), |hash| self.pairs(hash))?;
        let mut missing = Vec::new();
        self.charge(pairs.len() * parameters.keywords.len() / 4);
        for &(name, is_required) in &parameters.keywords {
            let position = pairs.iter().position(|(key, _)| *key == name.into());
            values.push(position.map_or(Value::Pending, |position| pairs.remove(position).1));
            if position.is_none() && is_required {
                missing.push(name.into());
            }
        }
        if !missing.is_empty() {
            return self.help("__keyword_error", Value::Nil, &[&[true.into()], missing.as_slice()].concat()).map(drop);
        }
        if parameters.keyword_rest {
            values.push(self.new_hash(pairs)?);
        } else if !pairs.is_empty() {
            if code.is_library {
                return unsupported(UNKNOWN_KEYWORD);
            }
            let unknown: Vec<_> = std::iter::once(false.into()).chain(pairs.iter().map(|(key, _)| *key)).collect();
            self.help("__keyword_error", Value::Nil, &unknown)?;
        }
        Ok(())
    }
}

fn required_keywords(parameters: &Parameters) -> Vec<String> {
    parameters.keywords.iter().filter(|(_, is_required)| *is_required).map(|(name, _)| name.to_string()).collect()
}

fn counts(given: usize, least: usize, most: Option<usize>) -> String {
    match most {
        None => format!("given {given}, expected {least}+"),
        Some(most) if most > least => format!("given {given}, expected {least}..{most}"),
        Some(_) => format!("given {given}, expected {least}"),
    }
}

pub fn wrong_count<T>(given: usize, least: usize, most: Option<usize>) -> Answer<T> {
    error("ArgumentError", format!("wrong number of arguments ({})", counts(given, least, most)))
}
