//! How Node's and Chrome's event loops have changed.

super::behaviours! {
    REJECTION_LEAVES_TICK_QUEUE: Node(10), "rejections leave the nextTick queue", contrast = [
        "A rejection with no handler queues a `nextTick` entry that runs the microtasks, so they overtake later callbacks.",
        "All `nextTick` callbacks run before any microtask, whatever has been rejected.",
    ];
    INTERVAL_COUNTS_FROM_CALLBACK_START: Node(10), "an interval counts from its callback's start";
    TIMERS_GO_ON_AFTER_EXCEPTION: Node(10), "timers go straight on after an exception";
    DRAIN_AFTER_EACH_CALLBACK: Node(11), "microtasks run after each timer", url = "https://github.com/nodejs/node/pull/22842", contrast = [
        "Microtasks wait until a whole batch of timers or immediates has run.",
        "Microtasks run after every callback, before the next one starts.",
    ];
    DRAINS_SOON_AFTER_EXCEPTION: Node(12), "the queues drain sooner after an exception";
    NODE_LOADS_MODULES: Node(12), "ES modules without a flag";
    TIMERS_HAVE_NUMBERS: Node(12), "a timer converts to a number";
    REQUIRE_TAKES_PREFIX: Node(14), "require takes node: names";
    LATE_HANDLER_EVENT_DRAINS: Node(12), "microtasks run after rejectionHandled";
    UNHANDLED_REJECTION_THROWS: Node(16), "an unhandled rejection ends the process", url = "https://github.com/nodejs/node/pull/33021", contrast = [
        "An unhandled rejection prints a warning, and the process goes on.",
        "An unhandled rejection is thrown as an uncaught exception, which ends the process.",
    ];
    DETECTS_MODULE_SYNTAX: Node(20), "a script with module syntax runs as a module";

    // Node's loader awaits a module through a chain of promises, whose length decides how many microtasks of a
    // failed module still run.
    LOADER_AWAITS_EVALUATION: Node(14), "the module loader takes a tick more";
    LOADER_RUNS_IN_WRAPPER: Node(16), "the module loader takes five ticks more";
    LOADER_DROPS_WRAPPER: Node(18), "the module loader takes five ticks less";
    UNSETTLED_MODULE_EXITS_WITH_13: Node(22), "exit listeners see code 13 for an unsettled module";
    LOADER_TRACES_IMPORTS: Node(22), "the module loader takes a tick more";

    ZERO_DELAY_STAYS_ZERO: Chrome(101), "a delay of 0 stays 0", contrast = [
        "`setTimeout` counts a delay of 0 as 1 ms.",
        "`setTimeout` keeps a delay of 0, which beats a timer of 1 ms.",
    ];
}
