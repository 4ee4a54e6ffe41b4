//! The keywords of a declaration.

bitflags::bitflags! {
    /// Keywords, by their own names, and what a declaration's shape implies.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Modifiers: u64 {
        const PUBLIC = 1;
        const PROTECTED = 1 << 1;
        const INTERNAL = 1 << 2;
        const PRIVATE = 1 << 3;
        const STATIC = 1 << 4;
        const READONLY = 1 << 5;
        const REF = 1 << 6;
        const OUT = 1 << 7;
        const IN = 1 << 8;
        const THIS = 1 << 9;
        const PARAMS = 1 << 10;
        const VIRTUAL = 1 << 11;
        const OVERRIDE = 1 << 12;
        const ABSTRACT = 1 << 13;
        const SEALED = 1 << 14;
        const EXTERN = 1 << 15;
        const CONST = 1 << 16;
        const ASYNC = 1 << 17;
        const PARTIAL = 1 << 18;
        const NEW = 1 << 19;
        const CLASS = 1 << 20;
        const STRUCT = 1 << 21;
        const USING = 1 << 22;
        const AWAIT = 1 << 23;
        const EVENT = 1 << 24;
        const INIT = 1 << 25;
        const VOLATILE = 1 << 26;
        const REQUIRED = 1 << 27;
        /// The body yields.
        const ITERATOR = 1 << 28;
        /// The body returns a value.
        const RETURNS_VALUE = 1 << 32;
        /// `delegate { … }`, which takes any parameters.
        const ANY_PARAMETERS = 1 << 29;
        /// A property's accessor, which cannot be called by name.
        const ACCESSOR = 1 << 30;
        /// The getter of a property in an `extension` block, as a static method named after the property.
        const EXTENSION_GETTER = 1 << 31;
        /// A static member of an `extension` block. It takes a receiver all the same, which is only a default value.
        const STATIC_EXTENSION = 1 << 33;
        const IN_EXTENSION_BLOCK = 1 << 34;
        const OPERATOR = 1 << 35;
    }
}

impl Modifiers {
    pub const ACCESS: Self = Self::PUBLIC.union(Self::PROTECTED).union(Self::INTERNAL).union(Self::PRIVATE);
}

impl serde::Serialize for Modifiers {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.bits().serialize(serializer)
    }
}

impl<'de> serde::Deserialize<'de> for Modifiers {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u64::deserialize(deserializer).map(Self::from_bits_retain)
    }
}
