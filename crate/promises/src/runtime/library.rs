//! How Node's `events`, `util` and `assert`, and the errors of its APIs, have changed.

super::behaviours! {
    CODES_EVERY_ERROR: Node(10), "Node's errors all have a code";
    EMITTER_DROPS_DOMAIN: Node(10), "an emitter has no domain";
    STRICT_EQUAL_IS_SAME_VALUE: Node(10), "strict assertions compare as Object.is does";
    CODE_LEAVES_NAME: Node(12), "an error's code leaves its name";
    DESCRIBES_RECEIVED: Node(12), "Node's errors describe the value received";
    CAPTURES_REJECTIONS: Node(12), "an emitter can capture rejections";
    TELLS_EXCEPTION_ORIGIN: Node(10), "uncaughtException has an origin";
    /// Node 10.22 got it from Node 12, after Node 11 had ended.
    FORGETS_EXCEPTION_ORIGIN: Node(11), "uncaughtException has no origin";
    MONITORS_EXCEPTIONS: Node(12), "uncaughtException has an origin and a monitor";
    WARNING_NAMES_EMITTER: Node(12), "the leak warning names the emitter";
    RENAMES_CALLBACKIFIED: Node(12), "callbackify renames the function";
    HIDES_SUPER: Node(11), "inherits hides super_";
    ONCE_AWAITS_EVENT_FIRST: Node(14), "events.once listens for its event before it listens for errors";
    ONCE_IS_ASYNC: Node(14), "events.once is an async function", contrast = [
        "`events.once` returns the promise that the event resolves.",
        "`events.once` is an async function that returns that promise, which adds ticks.",
    ];
    REWORDS_ASSERTIONS: Node(11), "assert words its messages anew";
    PATTERN_MISMATCH_FAILS: Node(12), "assert.throws fails on an error that does not match";
    CLASS_MISMATCH_FAILS: Node(14), "assert.throws fails on an error of another class";
    NAN_IS_LOOSELY_EQUAL: Node(14), "assert.equal takes NaN to equal itself";
    MESSAGE_KEEPS_DIFF: Node(20), "assert adds the difference to the author's message";
    ASSERTION_NAMES_DIFF: Node(22), "an AssertionError has a diff property";
    TIMERS_PROMISIFY_TO_MODULE: Node(16), "promisified timers are those of timers/promises";
    CALLBACK_IS_ANY_ARGUMENT: Node(18), "a bad callback is reported like any other argument";
    EMITTER_HAS_SHAPE_MODE: Node(20), "an emitter has a shape mode";
    WARNING_GIVES_LIMIT: Node(20), "the leak warning gives the limit";
    COUNTS_ONE_LISTENER: Node(18), "listenerCount takes a listener";
    ON_TAKES_CLOSE_EVENTS: Node(20), "events.on can end on an event";
    LISTENERS_COUNT_EMITS: Node(24), "a list of listeners counts its emits";
    ON_PUTS_DONE_FIRST: Node(26), "events.on puts done before value";
    ONCE_WRAPPER_IS_CLOSURE: Node(26), "the wrapper of a once listener is a closure";
}
