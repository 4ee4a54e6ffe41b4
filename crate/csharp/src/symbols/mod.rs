//! Declarations and types: everything that can be known without looking at a method's code.

mod builders;
mod checks;
mod definitions;
mod hierarchy;
pub mod library;
mod members;
pub mod partial;
mod records;
mod resolve;
mod shapes;
mod signatures;
mod snippet;
mod types;
mod world;

pub use definitions::*;
pub use members::INDEXER;
pub use records::{CLONE, INLINE_ARRAY};
pub use resolve::Named;
pub use types::Type;
pub use world::World;
