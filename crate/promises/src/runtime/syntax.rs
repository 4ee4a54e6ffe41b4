//! When each piece of syntax arrived. A title names the syntax, as it stands in a syntax error.

super::behaviours! {
    ASYNC_ITERATION: V8(63), "async generators and `for await`";
    DYNAMIC_IMPORT: V8(63), "`import()`";
    REGEXP_NAMED_GROUPS: V8(64), "named groups and property escapes in regular expressions";
    OPTIONAL_CATCH_BINDING: V8(66), "`catch` without a binding";
    BIGINT: V8(67), "BigInt literals";
    CLASS_FIELDS: V8(72), "class fields";
    PRIVATE_FIELDS: V8(74), "private fields";
    NUMERIC_SEPARATORS: V8(75), "numeric separators";
    OPTIONAL_CHAINING: V8(80), "optional chaining (`?.`)";
    NULLISH_COALESCING: V8(80), "nullish coalescing (`??`)";
    PRIVATE_METHODS: V8(84), "private methods";
    TOP_LEVEL_AWAIT: ByV8(84), "top-level `await`";
    LOGICAL_ASSIGNMENT: V8(85), "logical assignment";
    REGEXP_INDICES: V8(90), "the `d` flag of regular expressions";
    PRIVATE_BRAND_CHECKS: V8(91), "`#name in object`";
    STATIC_BLOCKS: V8(94), "static blocks";
    REGEXP_SETS: V8(112), "the `v` flag of regular expressions";
    USING: V8(134), "`using` declarations";
}
