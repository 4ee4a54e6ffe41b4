//! How the hosts' APIs have changed, apart from which names they have.

super::behaviours! {
    CURRENT_TARGET_IS_CLEARED: Node(20), "`currentTarget` is null outside a dispatch";
    IMMEDIATE_STOP_CANCELS_BUBBLE: Node(20), "`stopImmediatePropagation` sets `cancelBubble`";
    PASSIVE_LISTENERS_CANNOT_CANCEL: Node(22), "a passive listener cannot cancel its event";
    REMOVAL_TAKES_CAPTURE_FLAG: Node(26), "`removeEventListener` takes `true` for capture";
    CAPTURE_GOES_FIRST_AT_TARGET: Chrome(89), "capturing listeners go first at the target", contrast = [
        "The target's own listeners run in the order that they were added.",
        "The target's capturing listeners run before its others.",
    ];
    DEPENDENT_SIGNALS_ABORT_FIRST: Node(22), "`AbortSignal.any` is aborted before any listener runs";

    PROMISE_TIMERS_CHECK_DELAY: Node(20), "promise timers refuse a delay that is not a number";

    STORAGE_RUN_KEEPS_RESOURCE: Node(14), "`AsyncLocalStorage.run` makes no resource of its own";
    STORAGE_LEAVES_HOOKS: Node(24), "`AsyncLocalStorage` no longer uses promise hooks", contrast = [
        "`AsyncLocalStorage` follows promises with `async_hooks`, so V8 makes promises that it otherwise skips.",
        "V8 carries the stores of `AsyncLocalStorage` itself, with no hooks.",
    ];
    REJECTION_KEEPS_STORES: Node(16), "an `unhandledRejection` listener sees the promise's stores";
    BOUND_FUNCTION_KEEPS_THIS: Node(16), "a function bound to a resource keeps its caller's `this`";

    SYNC_FILE_ERRORS_MADE_IN_LIBRARY: Node(10), "a synchronous file error has `syscall` before `code`";
    SYNC_FILE_ERRORS_MADE_NATIVELY: Node(20), "a synchronous file error has `code` before `syscall`";
    FILE_REJECTIONS_HAVE_FRAMES: Node(20), "an error from `fs.promises` has a stack trace";
    FILE_REQUESTS_RENAMED: Node(11), "hooks see `FSREQCALLBACK` for `FSREQWRAP`";
    MKDIR_CAN_RECURSE: Node(10), "`mkdir` takes `recursive`";
    MKDIR_GIVES_FIRST_FOLDER: Node(12), "a recursive `mkdir` gives the first folder that it made";
    RM_STARTS_WITH_LSTAT: Node(18), "`rm` starts with `lstat`";
    BUFFER_COUNTS_UNPRINTED_BYTES: Node(11), "a long `Buffer` prints how many bytes are left";
    WHOLE_FILES_TAKE_ONE_TRIP: Node(26), "`readFile` and `writeFile` take one trip to the thread pool", contrast = [
        "Opening, reading or writing, and closing a file each take a turn of the loop.",
        "A whole file is read or written in one trip to the thread pool.",
    ];
    HANDLES_ARE_DISPOSABLE: Node(24), "a file handle works with `await using`";
}
