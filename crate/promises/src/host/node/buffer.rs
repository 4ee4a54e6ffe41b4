//! As much of `Buffer` as reading and writing files calls for.

use crate::host::console::text::counted;
use crate::host::web::interface::Member::{Custom, Method, Static};
use crate::host::web::interface::{self, Interface};
use crate::{names, outcome};
use cutaway_js::{self as js, Class, Completion, Value};

/// The console prints this many bytes, and how it tells of the rest depends on the version.
const MAX_PRINTED_BYTES: usize = 50;

struct ByteArray(Value);

pub static BUFFER: Interface = Interface {
    name: "Buffer",
    parent: None,
    construct: Some(|_, _| outcome::unsupported("`new Buffer`")),
    members: &[
        Custom(|prototype| {
            Interface::untag(prototype);
            prototype.set_prototype(&js::state::<ByteArray>().0.known("prototype"));
            // A `Buffer` has its own versions of these, which take text.
            for name in ["fill", "includes", "indexOf", "lastIndexOf", "toLocaleString"] {
                names::disown(prototype, name);
            }
            interface::inspect_with(prototype, |call| print(&bytes_of(call.this)?));
        }),
        Static("from", 0, |call| match call[0].class() {
            Class::Array | Class::TypedArray => from_array(&call[0]),
            _ if call[0].is_string() => create(&encode(&call[0], &call[1])?),
            _ => outcome::unsupported("This use of `Buffer.from`"),
        }),
        Static("alloc", 1, |call| match call[0].as_number().filter(|size| *size >= 0.0 && call[1].is_undefined()) {
            Some(_) => from_array(&call[0]),
            None => outcome::unsupported("This use of `Buffer.alloc`"),
        }),
        Static("isBuffer", 0, |call| Ok(call[0].instance_of(&BUFFER.constructor())?.into())),
        Static("byteLength", 1, |call| Ok(encode(&call[0], &call[1])?.len().into())),
        Static("concat", 1, |call| {
            if !call[1].is_undefined() {
                return outcome::unsupported("`Buffer.concat` with a length");
            }
            create(&call[0].to_vec()?.iter().map(bytes_of).collect::<Completion<Vec<_>>>()?.concat())
        }),
        Method("toString", 0, |call| decode(&bytes_of(&view(call.this, call.rest(1))?)?, &call[0])),
        Method("slice", 0, |call| view(call.this, call.args)),
        Method("subarray", 0, |call| view(call.this, call.args)),
        Method("equals", 1, |call| Ok((bytes_of(call.this)? == bytes_of(&call[0])?).into())),
        Method("toJSON", 0, |call| {
            Ok(js::record(&[("type", "Buffer".into()), ("data", js::array(call.this.to_vec()?))]))
        }),
    ],
};

impl Default for ByteArray {
    fn default() -> Self {
        Self(js::global().known("Uint8Array"))
    }
}

pub fn create_module() -> Completion {
    Ok(js::record(&[("Buffer", BUFFER.constructor())])).inspect(|module| names::conform(module, "host/buffer"))
}

pub fn create(bytes: &[u8]) -> Completion {
    js::charge(bytes.len() as u64)?;
    from_array(&js::array(bytes.iter().map(|&byte| u32::from(byte).into())))
}

fn from_array(array: &Value) -> Completion {
    js::state::<ByteArray>().0.construct_as(&BUFFER.constructor(), std::slice::from_ref(array))
}

/// A `Buffer` over part of the same memory.
fn view(buffer: &Value, range: &[Value]) -> Completion {
    let class = js::state::<ByteArray>().0.clone();
    let whole = class.construct(&[buffer.get("buffer")?, buffer.get("byteOffset")?, buffer.get("length")?])?;
    whole.invoke("subarray", range).inspect(|part| part.set_prototype(&BUFFER.prototype()))
}

fn bytes_of(array: &Value) -> Completion<Vec<u8>> {
    if !array.instance_of(&js::state::<ByteArray>().0)? {
        return outcome::unsupported("Data that is neither text nor bytes");
    }
    Ok(array.to_vec()?.iter().map(|byte| byte.as_number().unwrap_or_default() as u8).collect())
}

fn encoding_name(encoding: &Value) -> Completion<String> {
    Ok(if encoding.is_truthy() { encoding.to_text()?.to_ascii_lowercase().replace('-', "") } else { "utf8".to_owned() })
}

/// The bytes of a string in an encoding, or of a `Buffer`.
pub fn encode(data: &Value, encoding: &Value) -> Completion<Vec<u8>> {
    let Some(text) = data.as_string() else { return bytes_of(data) };
    let latin1 = |text: String| text.encode_utf16().map(|unit| unit as u8).collect();
    match encoding_name(encoding)?.as_str() {
        "utf8" => Ok(text.into_bytes()),
        "latin1" | "binary" | "ascii" => Ok(latin1(text)),
        "hex" => {
            let byte = |index: usize| u8::from_str_radix(text.get(2 * index..2 * index + 2)?, 16).ok();
            Ok((0..).map_while(byte).collect())
        }
        name => outcome::unsupported(&format!("The encoding `{name}`")),
    }
}

pub fn decode(bytes: &[u8], encoding: &Value) -> Completion {
    js::charge(bytes.len() as u64 / 4)?;
    match encoding_name(encoding)?.as_str() {
        "utf8" => Ok(String::from_utf8_lossy(bytes).as_ref().into()),
        "latin1" | "binary" => Ok(bytes.iter().map(|&byte| char::from(byte)).collect::<String>().into()),
        "ascii" => Ok(bytes.iter().map(|&byte| char::from(byte & 0x7f)).collect::<String>().into()),
        "hex" => Ok(hex(bytes).concat().into()),
        name => outcome::unsupported(&format!("The encoding `{name}`")),
    }
}

fn hex(bytes: &[u8]) -> Vec<String> {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn print(bytes: &[u8]) -> Completion {
    let rest = match bytes.len().saturating_sub(MAX_PRINTED_BYTES) {
        0 => String::new(),
        _ if !crate::runtime::apis::BUFFER_COUNTS_UNPRINTED_BYTES.applies() => " ... ".to_owned(),
        count => format!(" ... {}", counted(count, "more byte")),
    };
    Ok(format!("<Buffer {}{rest}>", hex(&bytes[..bytes.len().min(MAX_PRINTED_BYTES)]).join(" ")).into())
}
