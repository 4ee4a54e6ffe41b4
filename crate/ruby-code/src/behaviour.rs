//! The ways in which Rubies differ. Which release has which is for the caller to say.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    /// A site keeps the outcome of a refined call, and `using` drops only such caches.
    RefinementCaches,
    /// Each method defined in a refinement drops all refinement caches.
    DefinitionDropsRefinementCaches,
    /// Refinement caches are found in a table, not by walking the heap.
    RefinementTable,
    /// Changing a refinement clears the places where it is active, in place of whatever is mixed in just below its class.
    RefinementKnowsItsUses,
    /// `super` works in a refined module's method that `send` or the like has called.
    SendKeepsModulesPlace,
    /// A second active refinement of a module leaves the first one visible.
    ModuleRefinementsStack,
    /// `hash["key"]` is an ordinary `[]`, with no instruction of its own.
    PlainLiteralKeys,
    /// `new` without a block calls `initialize` from the caller's own site.
    InlineNew,
    /// A module gets a singleton class with its first instance variable.
    ModuleStateNeedsSingleton,
    /// A `super` site keeps a C method only once that has returned, so not if it raises.
    SuperCachesOnReturn,
    /// `==`, `!=`, `!` and `nil?` miss on their own line, not on that of the instruction before.
    ChecksOnTheirOwnLine,
    /// Changing a frozen class fails in the same words as changing any frozen object.
    UniformFrozenErrors,
    /// `[a, b].hash` skips the cache.
    LiteralHash,
    /// `[a, b].include?(x)` and `[1, 2].freeze` skip the cache.
    LiteralIncludeAndFreeze,
    /// Prism compiles: some calls stand on other lines, and `%i[]` makes static symbols.
    Prism,
    /// A line may start with `&&`, `||`, `and` or `or`.
    LeadingLogicalOperators,
    /// `it` names a block's argument.
    ItParameter,
    /// `{a: 1}` in place of `{:a=>1}`.
    ShortHashInspect,
    /// `an instance of User` in place of the receiver's `inspect`.
    ErrorsNameTheClass,
    /// `'name'` in place of `` `name' ``, and backtraces that name the method's class.
    PlainQuotes,
    /// `Set` is built in, and inspects as `Set[1]`.
    CoreSet,
    /// `Data#with` calls an overridden `initialize`.
    WithCallsInitialize,
    /// `singleton_method` also finds the methods of modules that extend the object.
    SingletonMethodSeesModules,
    /// `Hash.new` takes `capacity:`, and no other keyword.
    HashTakesCapacity,
    /// `lambda(&proc)` raises.
    LambdaNeedsLiteral,
    /// `**nil` passes no keywords.
    NilSplatsAsKeywords,
    /// `sort_by` uses a quicksort for keys that are all small Integers or all Floats, and so reorders equal ones.
    QuicksortsNumericKeys,
}

impl Behaviour {
    pub(crate) fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// What one Ruby does.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    /// `RUBY_VERSION`.
    pub version: &'static str,
    /// Which Ruby of the name index this is.
    pub names_column: u8,
    behaviours: u32,
}

impl Dialect {
    pub fn new(version: &'static str, names_column: u8, behaviours: impl IntoIterator<Item = Behaviour>) -> Self {
        behaviours.into_iter().fold(Self { version, names_column, behaviours: 0 }, Self::flipped)
    }

    pub fn has(self, behaviour: Behaviour) -> bool {
        self.behaviours & behaviour.bit() != 0
    }

    pub(crate) fn differences(self, other: Self) -> u32 {
        self.behaviours ^ other.behaviours
    }

    pub fn flipped(self, behaviour: Behaviour) -> Self {
        Self { behaviours: self.behaviours ^ behaviour.bit(), ..self }
    }
}
