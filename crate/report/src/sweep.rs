use crate::Tone;

crate::edge_types! {
    /// Every runtime of a lab, in runs of neighbours that give the same answer.
    pub struct Sweep {
        pub groups: Vec<Group>,
    }

    pub struct Group {
        /// Spellings, oldest first.
        pub runtimes: Vec<String>,
        /// `Node 12 to 26`.
        pub title: String,
        /// The answer in a few words.
        pub summary: String,
        pub tone: Tone,
        /// What changed since the previous group. Absent for the first.
        pub boundary: Option<Boundary>,
    }

    pub struct Boundary {
        /// The changes that matter to this snippet. Never empty.
        pub changes: Vec<Change>,
    }

    pub struct Change {
        /// Where it landed: `V8 7.2`.
        pub release: String,
        /// A few words: `await skips the wrapper`.
        pub title: String,
        pub url: Option<&'static str>,
    }
}
