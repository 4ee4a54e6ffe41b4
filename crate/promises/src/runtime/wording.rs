//! How V8's errors and their messages have changed.

super::behaviours! {
    NAMES_NON_ITERABLES: ByV8(68), "errors name what is not iterable";
    DESCRIBES_OPERANDS: ByV8(78), "errors describe the faulty operand";
    NAMES_SPREAD_ARGUMENT: ByV8(84), "errors name a spread argument";
    READING_PROPERTIES: ByV8(94), "new wording for reading from undefined";
    SORTS_PROMISE_STATICS: ByV8(94), "the keys of Promise come in a new order";
    ERRORS_TAKE_CAUSE: V8(93), "errors take a `cause`";
    PROMISE_NEEDS_NEW: ByV8(102), "new wording for calling Promise";
    EXPLAINS_SYNTAX: ByV8(113), "JSON and spread errors explain more";
    TYPES_NON_CALLABLES: ByV8(124), "errors give the type of a non-function";
    JSON_ERRORS_GIVE_LINES: ByV8(124), "JSON errors give line and column";
}
