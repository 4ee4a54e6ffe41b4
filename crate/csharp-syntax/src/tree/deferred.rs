//! Stored syntax that is read back on first use. A run calls few of the methods of each library type that it names.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::cell::OnceCell;
use std::ops::Deref;

#[derive(Clone, Debug)]
pub struct Deferred<T> {
    stored: Box<[u8]>,
    syntax: OnceCell<Box<T>>,
}

impl<T> From<T> for Deferred<T> {
    fn from(syntax: T) -> Self {
        Self { stored: Box::default(), syntax: Box::new(syntax).into() }
    }
}

impl<T: DeserializeOwned> Deref for Deferred<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.syntax.get_or_init(|| postcard::from_bytes(&self.stored).expect("the build stored the syntax"))
    }
}

impl<T: Serialize + DeserializeOwned> Serialize for Deferred<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&postcard::to_allocvec::<T>(self).map_err(serde::ser::Error::custom)?)
    }
}

impl<'de, T> Deserialize<'de> for Deferred<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self { stored: <&[u8]>::deserialize(deserializer)?.into(), syntax: OnceCell::new() })
    }
}
