//! A behaviour is one upstream change. A run notes each one that it asks about, and can be repeated with one flipped,
//! which is how a difference between two runtimes is traced to its cause.

use super::{Host, RUNTIMES, Runtime};
use cutaway_report::Change;
use std::cell::{Cell, RefCell};

/// The first release known to have a behaviour.
#[derive(Clone, Copy)]
pub enum Since {
    V8(u32),
    /// Seen in this V8 and not in the recorded one before it; the exact release is not known.
    ByV8(u32),
    /// The first recorded Node that has it. Chrome counts as having it too, since it prints as the newest Node does.
    Node(u32),
    Chrome(u32),
}

pub struct Behaviour {
    pub since: Since,
    /// The change, in a few words.
    pub title: &'static str,
    pub url: Option<&'static str>,
    /// What a runtime does without it and with it, each as a sentence.
    pub contrast: Option<[&'static str; 2]>,
}

/// Declares behaviours: `NAME: since, "title";`, with an optional `url = "…"` and `contrast = ["without", "with"]`.
macro_rules! behaviours {
    ($($(#[$doc:meta])* $name:ident: $since:ident($release:literal), $title:literal $(, url = $url:literal)? $(, contrast = $contrast:expr)?;)*) => {$(
        $(#[$doc])*
        pub static $name: $crate::runtime::Behaviour = $crate::runtime::Behaviour {
            since: $crate::runtime::Since::$since($release),
            title: $title,
            url: $crate::runtime::behaviours!(@optional $($url)?),
            contrast: $crate::runtime::behaviours!(@optional $($contrast)?),
        };
    )*};
    (@optional) => { None };
    (@optional $value:expr) => { Some($value) };
}
pub(crate) use behaviours;

/// What a run imitates.
#[derive(Clone, Copy)]
pub struct Setup {
    pub runtime: &'static Runtime,
    pub hooks: bool,
    pub module: bool,
    /// A behaviour to take the other way than the runtime does.
    pub flipped: Option<&'static Behaviour>,
}

thread_local! {
    static SETUP: Cell<Setup> = const { Cell::new(Setup { runtime: &RUNTIMES[0], hooks: false, module: false, flipped: None }) };
    static CONSULTED: RefCell<Vec<&'static Behaviour>> = const { RefCell::new(Vec::new()) };
}

pub(crate) fn begin(setup: Setup) {
    SETUP.set(setup);
    CONSULTED.take();
}

/// The setup of the run in progress.
pub fn setup() -> Setup {
    SETUP.get()
}

/// The behaviours that the latest run asked about, in order of first use.
pub fn consulted() -> Vec<&'static Behaviour> {
    CONSULTED.with_borrow(Vec::clone)
}

impl PartialEq for Behaviour {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Behaviour {
    /// Whether the run in progress has this behaviour.
    pub fn applies(&'static self) -> bool {
        CONSULTED.with_borrow_mut(|consulted| {
            // Hot code asks about the latest few again and again.
            if !consulted.iter().rev().any(|&other| other == self) {
                consulted.push(self);
            }
        });
        let setup = setup();
        self.is_in(setup.runtime) != (setup.flipped == Some(self))
    }

    pub fn is_in(&self, runtime: &Runtime) -> bool {
        match self.since {
            Since::V8(first) | Since::ByV8(first) => runtime.v8 >= first,
            Since::Node(first) => runtime.host == Host::Chrome || runtime.release >= first,
            Since::Chrome(first) => runtime.host == Host::Chrome && runtime.release >= first,
        }
    }

    pub fn change(&self) -> Change {
        let release = match self.since {
            Since::V8(v8) => format!("V8 {}.{}", v8 / 10, v8 % 10),
            Since::ByV8(v8) => format!("By V8 {}.{}", v8 / 10, v8 % 10),
            Since::Node(release) => format!("By Node {release}"),
            Since::Chrome(release) => format!("Chrome {release}"),
        };
        Change { release, title: self.title.to_owned(), url: self.url }
    }
}
