//! How `util.inspect`, `util.format` and `console` have changed.

super::behaviours! {
    DESCRIBES_KINDS: Node(10), "console shows tags, null prototypes and class names";
    INDENTS_CONTENTS: Node(10), "console indents nested values anew";
    HAS_TABLES: Node(10), "console.table prints";
    ASSERT_ONLY_PRINTS: Node(10), "console.assert prints instead of throwing";
    TIMER_KEEPS_FIRST_START: Node(10), "console.time ignores a label in use";
    CHOOSES_QUOTES: Node(11), "console picks quotes that need no escape";
    NAMES_SUBCLASSES: Node(11), "console names the class of an error";
    SHOWS_ENTRIES: Node(11), "console shows entries and bytes";
    IGNORES_INSPECT_METHOD: Node(11), "console ignores a method named inspect";
    FORMATS_ARGUMENTS_ALIKE: Node(12), "console treats its arguments alike", contrast = [
        "`console.log` quotes strings unless its first argument is one, and then prints a function's source.",
        "`console.log` prints strings bare and inspects everything else, wherever they stand.",
    ];
    BRACES_ON_OWN_LINES: Node(12), "console lays objects out anew", contrast = [
        "An object longer than 60 characters is split, with its braces on the first and last lines of its contents.",
        "A long or deep object is split with its braces on lines of their own, and a long array is set in columns.",
    ];
    SHOWS_CLASSES: Node(12), "console shows classes and array lengths";
    SKIPS_REPEATED_KEYS: Node(12), "console does not repeat an error's name or a tag";
    BYPASSES_TRAPS: Node(12), "console prints a proxy's target";
    INDENTS_CUSTOM_TEXT: Node(12), "console indents custom text";
    MEASURES_COLUMNS: Node(12), "console measures wide characters";
    SHOWS_SIZES: Node(14), "console shows the size of a Map or Set";
    MARKS_ANONYMOUS: Node(14), "console marks anonymous functions";
    NUMBERS_CYCLES: Node(14), "console numbers circular references";
    CHECKS_CONSTRUCTOR: Node(14), "console does not name a prototype after its class";
    ESCAPES_IN_HEX: Node(14), "console escapes control characters in hex";
    SCALES_DURATIONS: Node(14), "console.timeEnd prints seconds";
    SHOWS_CAUSES: Node(16), "console shows an error's cause and errors";
    SPLITS_AROUND_LINES: Node(16), "console splits an object with a multi-line entry";
    CUTS_LONG_VALUES: Node(16), "console cuts long strings and collections";
    /// Node 18.20 lacks what Node 16.20 and Node 20 have.
    FORGETS_COLLECTION_LIMIT: Node(18), "console prints every entry of a Map or Set";
    RESTORES_COLLECTION_LIMIT: Node(20), "console cuts a long Map or Set";
    TABLES_ALIGN_LEFT: Node(20), "console.table aligns left";
    HONOURS_TO_PRIMITIVE: Node(20), "%s honours Symbol.toPrimitive";
    BRACKETS_BYTE_LENGTH: Node(22), "console brackets byteLength";
    LOADER_HAS_MORE_FRAMES: Node(22), "the module loader's stack is deeper";
    ASSERT_INSPECTS_MESSAGE: Node(22), "console.assert inspects its message";
    HIDES_TAG_IN_NAME: Node(22), "console hides a tag that the class name contains";
    BARE_SYMBOL_KEYS: Node(24), "console drops the brackets around symbol keys";
    RESTORES_TAG: Node(26), "console shows a tag that the class name contains";
    ENDLESS_LINE_SPLITS: Node(26), "a multi-line entry splits even an endless line";
    MARKS_PROXIES: Node(26), "console marks proxies";
    DATES_NAME_THEIR_ZONE: ByV8(68), "a date spells out its time zone";
}
