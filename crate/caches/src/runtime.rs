//! The Rubies, and the upstream change behind each behaviour in which they differ.

use crate::costs::Rates;
use cutaway_report::{Catalog, Change, OptionInfo, RuntimeInfo, Spelling};
use cutaway_ruby::{Behaviour, Dialect};

pub const LAB: &str = "caches";
pub const HEAP_OBJECTS: OptionInfo =
    OptionInfo { id: "heapObjects", label: "Heap size", default: 500_000, max: 1_000_000_000 };

pub struct Runtime {
    pub id: &'static str,
    pub name: &'static str,
    pub version: &'static str,
    /// Its place in this table and in the index of names.
    order: u8,
    pub rates: Rates,
}

/// The rates are from `conformance/tools/caches/calibrate.rb`; `docs/caches.md` says how each was taken.
#[rustfmt::skip]
pub static RUNTIMES: [Runtime; 4] = [
    Runtime { id: "ruby3.2", name: "Ruby 3.2", version: "3.2.2", order: 0, rates: Rates {
        bare_slots: 30_500.0, bare_slot: 0.9, slot: 2.6, hit: 12.0, table_miss: 21.0, full_lookup: 500.0,
        refined_call: 43.0, refine: 140.0, definition: 180.0, sweep: 0.0, entry: 0.0 } },
    Runtime { id: "ruby3.3", name: "Ruby 3.3", version: "3.3.6", order: 1, rates: Rates {
        bare_slots: 24_500.0, bare_slot: 0.9, slot: 2.5, hit: 13.0, table_miss: 20.0, full_lookup: 430.0,
        refined_call: 77.0, refine: 150.0, definition: 200.0, sweep: 0.0, entry: 0.0 } },
    Runtime { id: "ruby3.4", name: "Ruby 3.4", version: "3.4.8", order: 2, rates: Rates {
        bare_slots: 26_700.0, bare_slot: 4.8, slot: 4.6, hit: 13.0, table_miss: 20.0, full_lookup: 420.0,
        refined_call: 97.0, refine: 140.0, definition: 210.0, sweep: 0.0, entry: 0.0 } },
    Runtime { id: "ruby4.0", name: "Ruby 4.0", version: "4.0.6", order: 3, rates: Rates {
        bare_slots: 30_700.0, bare_slot: 0.9, slot: 2.5, hit: 13.0, table_miss: 22.0, full_lookup: 350.0,
        refined_call: 110.0, refine: 160.0, definition: 270.0, sweep: 200.0, entry: 19.0 } },
];

pub struct Upstream {
    pub behaviour: Behaviour,
    /// The `order` of the first recorded Ruby that has it.
    since: u8,
    release: &'static str,
    title: &'static str,
    url: Option<&'static str>,
}

macro_rules! changes {
    ($($behaviour:ident $since:literal $release:literal $title:literal $($url:literal)?;)*) => {
        &[$(Upstream { behaviour: Behaviour::$behaviour, since: $since, release: $release, title: $title, url: changes!(@url $($url)?) }),*]
    };
    (@url) => { None };
    (@url $url:literal) => { Some($url) };
}

/// The changes to caches come first, as they are the likeliest cause of a difference.
pub static CHANGES: &[Upstream] = changes! {
    DefinitionDropsRefinementCaches 1 "#10037, from 3.3.1" "each definition drops refinement caches" "https://github.com/ruby/ruby/pull/10037";
    RefinementCaches 1 "#8129, in 3.3" "refined calls are cached" "https://github.com/ruby/ruby/pull/8129";
    RefinementTable 3 "#13077, in 4.0" "refinement caches get a table" "https://github.com/ruby/ruby/pull/13077";
    InlineNew 3 "#21254, in 4.0" "`new` is inlined" "https://bugs.ruby-lang.org/issues/21254";
    ModuleStateNeedsSingleton 3 "By 4.0" "a module with state gets a singleton class";
    RefinementKnowsItsUses 3 "By 4.0" "a refinement knows where it is active";
    SuperCachesOnReturn 3 "By 4.0" "`super` caches a C method only if it returns";
    SendKeepsModulesPlace 2 "By 3.4" "`super` works after a `send` to a refined module";
    ChecksOnTheirOwnLine 1 "By 3.3" "`==` misses on its own line";
    UniformFrozenErrors 3 "By 4.0" "a frozen class fails like any frozen object";
    ModuleRefinementsStack 2 "By 3.4" "two refinements of one module can both be active";
    PlainLiteralKeys 3 "By 4.0" "`hash[\"key\"]` always skips the cache";
    LiteralHash 1 "By 3.3" "`[a, b].hash` skips the cache";
    LiteralIncludeAndFreeze 2 "By 3.4" "`include?` and `freeze` on literals skip the cache";
    Prism 2 "#20564, in 3.4" "Prism compiles some calls differently" "https://bugs.ruby-lang.org/issues/20564";
    ErrorsNameTheClass 1 "#18285, in 3.3" "NoMethodError names the class" "https://bugs.ruby-lang.org/issues/18285";
    LambdaNeedsLiteral 1 "#19777, in 3.3" "`lambda` needs a literal block" "https://bugs.ruby-lang.org/issues/19777";
    WithCallsInitialize 1 "By 3.3" "`Data#with` calls `initialize`";
    QuicksortsNumericKeys 1 "By 3.3" "`sort_by` reorders equal numeric keys";
    ItParameter 2 "#18980, in 3.4" "`it` names a block's argument" "https://bugs.ruby-lang.org/issues/18980";
    ShortHashInspect 2 "#20433, in 3.4" "hashes print as `{a: 1}`" "https://bugs.ruby-lang.org/issues/20433";
    PlainQuotes 2 "#16495, in 3.4" "errors use plain quotes" "https://bugs.ruby-lang.org/issues/16495";
    NilSplatsAsKeywords 2 "#20064, in 3.4" "`**nil` passes no keywords" "https://bugs.ruby-lang.org/issues/20064";
    SingletonMethodSeesModules 2 "By 3.4" "`singleton_method` finds the methods of modules";
    HashTakesCapacity 2 "By 3.4" "`Hash.new` takes keywords";
    LeadingLogicalOperators 3 "By 4.0" "a line may start with `&&`";
    CoreSet 3 "#21216, in 4.0" "`Set` is built in" "https://bugs.ruby-lang.org/issues/21216";
};

impl Upstream {
    pub fn is_in(&self, runtime: &Runtime) -> bool {
        runtime.order >= self.since
    }

    pub fn change(&self) -> Change {
        Change { release: self.release.to_owned(), title: self.title.to_owned(), url: self.url }
    }
}

impl Runtime {
    pub fn dialect(&self) -> Dialect {
        Dialect::new(
            self.version,
            self.order,
            CHANGES.iter().filter(|change| change.is_in(self)).map(|change| change.behaviour),
        )
    }

    pub fn has(&self, behaviour: Behaviour) -> bool {
        self.dialect().has(behaviour)
    }
}

pub fn find(spelling: &Spelling) -> &'static Runtime {
    RUNTIMES.iter().find(|runtime| runtime.id == spelling.id).unwrap_or(&RUNTIMES[0])
}

pub fn catalog() -> Catalog {
    let info = |&Runtime { id, name, version, .. }| RuntimeInfo { id, name, version, recorded: true, defaults: vec![] };
    Catalog { lab: LAB, runtimes: RUNTIMES.iter().map(info).collect(), toggles: vec![], options: vec![HEAP_OBJECTS] }
}
