use crate::Span;

crate::edge_types! {
    /// Something to tell the author about one place in the snippet.
    pub struct Diagnostic {
        pub severity: Severity,
        /// A stable name for the kind, such as `syntax-error` or `race`.
        pub code: &'static str,
        pub message: String,
        /// What to do next.
        pub hint: Option<String>,
        pub span: Span,
    }

    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub enum Severity {
        /// The run was refused or cut short, or the snippet threw.
        Error,
        /// The real runtime may answer differently.
        Warning,
        /// Advice, or a note on how something is modelled.
        Info,
    }
}
