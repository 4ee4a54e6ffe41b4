//! Where fields go on x64, following CoreCLR's `MethodTableBuilder::PlaceInstanceFields`.
//!
//! A struct without references keeps its declared order. Everything else is packed by size: references first, then
//! numbers from large to small, then structs.

use super::{Loader, Shape, Storage, Ty, TypeInfo};
use cutaway_il::{Attribute, Constant, Origin, Primitive, TypeDef};
use std::rc::Rc;

/// A reference points at the method table. These are the offsets from there to an object's contents.
pub const FIELDS: u32 = 8;
pub const STRING_CHARS: u32 = 12;
pub const ARRAY_ELEMENTS: u32 = 16;

/// The word before the method table.
const HEADER: u64 = 8;
const SMALLEST_OBJECT: u64 = 24;
/// Sizes stop growing here, far above any that can be allocated.
const HUGE: u32 = 1 << 30;

/// The fields of a class instance, or of a value.
#[derive(Debug, Default)]
pub struct Layout {
    /// Without the header and the method table. A class's is not rounded up, since a subclass may fill the gap.
    pub size: u32,
    pub align: u32,
    /// Whether any field, at any depth, is a reference or a `ref`.
    pub has_references: bool,
    /// The instance fields, inherited ones first, in declaration order.
    pub fields: Vec<Field>,
    /// How many times an `[InlineArray]` repeats its field; otherwise 1.
    pub repeats: u32,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: Rc<str>,
    pub owner: Ty,
    /// Into the fields of the owner's definition.
    pub index: u16,
    pub ty: Ty,
    /// From the first field. Add [`FIELDS`] for the offset within an object or a box.
    pub offset: u32,
    pub size: u32,
}

/// A field that awaits its place.
struct Piece {
    field: Field,
    align: u32,
    storage: Storage,
}

fn align_up(offset: u32, align: u32) -> u32 {
    offset.min(HUGE).next_multiple_of(align.max(1))
}

fn integer(constant: &Constant) -> Option<u32> {
    match constant {
        Constant::Integer(value, _) => Some((*value).clamp(0, HUGE.into()) as u32),
        _ => None,
    }
}

fn first_argument(attributes: &[Attribute], name: &str) -> Option<u32> {
    integer(attributes.iter().find(|attribute| &*attribute.name == name)?.arguments.first()?)
}

fn layout_option(def: &TypeDef, option: &str) -> Option<u32> {
    let attribute = def.attributes.iter().find(|attribute| &*attribute.name == "StructLayout")?;
    integer(&attribute.named.iter().find(|(name, _)| &**name == option)?.1).filter(|&value| value > 0)
}

/// Places `piece` at the next aligned offset, and returns its end.
fn place(piece: &mut Piece, end: u32) -> u32 {
    piece.field.offset = align_up(end, piece.align);
    piece.field.offset + piece.field.size.min(HUGE)
}

fn pack_by_size(pieces: &mut [Piece], mut end: u32) -> u32 {
    let mut waiting: Vec<&mut Piece> = pieces.iter_mut().collect();
    tiny_sort::stable::sort_by_key(&mut waiting, |piece| match piece.storage {
        Storage::Struct => (2, 0),
        Storage::Scalar(_) => (1, 8 - piece.field.size),
        _ => (0, 0),
    });
    // Small fields fill the gap that the base class leaves.
    while !end.is_multiple_of(8) {
        let fits = |piece: &&mut Piece| piece.storage != Storage::Struct && end.is_multiple_of(piece.field.size.max(1));
        let Some(next) = waiting.iter().position(fits) else { break };
        end = place(waiting.remove(next), end);
    }
    waiting.into_iter().fold(end, |end, piece| place(piece, end))
}

impl Loader {
    pub fn layout(&self, ty: Ty) -> Rc<Layout> {
        let info = self.info(ty);
        if let Some(layout) = info.layout.get() {
            return layout.clone();
        }
        let endless = || Layout { size: HUGE, align: 8, repeats: 1, ..Layout::default() };
        let layout = self.nested(|| self.lay_out(ty, &info)).unwrap_or_else(endless);
        info.layout.get_or_init(|| Rc::new(layout)).clone()
    }

    fn lay_out(&self, ty: Ty, info: &TypeInfo) -> Layout {
        const SEQUENTIAL: u32 = 0;
        const EXPLICIT: u32 = 2;
        const AUTO: u32 = 3;
        let Some(def) = info.def() else { return Layout { align: 8, repeats: 1, ..Layout::default() } };
        let is_value = info.is_value_type();
        let inherited = self.base(ty).filter(|_| !is_value).map(|base| self.layout(base)).unwrap_or_default();
        let mut pieces = self.pieces(ty, def);
        let has_references = inherited.has_references || pieces.iter().any(|it| self.holds_references(it.field.ty));
        let is_generated = matches!(def.origin, Origin::AsyncMachine | Origin::Closure);
        let usual = if is_value && !is_generated { SEQUENTIAL } else { AUTO };
        let kind = first_argument(&def.attributes, "StructLayout").unwrap_or(usual);
        let is_packed = kind == AUTO || (kind == SEQUENTIAL && has_references);
        if let Some(pack) = layout_option(def, "Pack").filter(|_| !is_packed) {
            pieces.iter_mut().for_each(|piece| piece.align = piece.align.min(pack));
        }
        let mut align = pieces.iter().map(|piece| piece.align).max().unwrap_or(1);
        let mut size = if is_packed {
            pack_by_size(&mut pieces, inherited.size)
        } else if kind == EXPLICIT {
            let ends = pieces.iter_mut().map(|piece| {
                let offset = first_argument(&def.fields[usize::from(piece.field.index)].attributes, "FieldOffset");
                piece.align = 1;
                place(piece, inherited.size + offset.unwrap_or(0))
            });
            ends.max().unwrap_or(inherited.size)
        } else {
            pieces.iter_mut().fold(inherited.size, |end, piece| place(piece, end))
        };
        if is_value {
            if is_packed && size <= 8 {
                align = size.next_power_of_two();
            }
            size = align_up(size.max(1), align);
        }
        if let Some(declared) = layout_option(def, "Size").filter(|_| !is_packed) {
            size = size.max(declared);
        }
        if let Storage::Scalar(primitive) = info.storage {
            (size, align) = (primitive.size(), primitive.size());
        }
        let repeats = first_argument(&def.attributes, "InlineArray").unwrap_or(1).max(1);
        let fields = inherited.fields.iter().cloned().chain(pieces.into_iter().map(|piece| piece.field)).collect();
        Layout { size: size.saturating_mul(repeats).min(HUGE), align, has_references, fields, repeats }
    }

    fn pieces(&self, owner: Ty, def: &TypeDef) -> Vec<Piece> {
        let declared = (0..).zip(&def.fields).filter(|(_, field)| !field.is_static);
        let pieces = declared.map(|(index, field)| {
            let ty = self.field_type(owner, index);
            let (size, storage) = (self.size_of(ty), self.storage(ty));
            let align = if storage == Storage::Struct { self.layout(ty).align } else { size };
            Piece { field: Field { name: field.name.clone(), owner, index, ty, offset: 0, size }, align, storage }
        });
        pieces.collect()
    }

    /// Bytes in a variable, a field or an array element.
    pub fn size_of(&self, ty: Ty) -> u32 {
        match self.storage(ty) {
            Storage::Void => 0,
            Storage::Scalar(primitive) => primitive.size(),
            Storage::Reference | Storage::ByRef => 8,
            Storage::Struct => self.layout(ty).size,
        }
    }

    /// Whether a variable of this type is, or holds, a reference or a `ref`.
    pub fn holds_references(&self, ty: Ty) -> bool {
        match self.storage(ty) {
            Storage::Void | Storage::Scalar(_) => false,
            Storage::Reference | Storage::ByRef => true,
            Storage::Struct => self.layout(ty).has_references,
        }
    }

    /// Where an instance field is: from the reference for a class, and from the first byte for a value.
    pub fn field_offset(&self, owner: Ty, index: u16) -> u32 {
        let layout = self.layout(owner);
        let field = layout.fields.iter().rfind(|field| field.owner == owner && field.index == index);
        field.map_or(0, |field| field.offset) + if self.is_value_type(owner) { 0 } else { FIELDS }
    }

    /// Heap bytes of a class instance, or of the box of a value.
    pub fn object_bytes(&self, ty: Ty) -> u64 {
        heap_bytes(u64::from(FIELDS + self.layout(ty).size))
    }

    /// Heap bytes of an array of this type with this many elements in all.
    pub fn array_bytes(&self, array: Ty, length: u64) -> u64 {
        let element = self.element(array).map_or(0, |element| self.size_of(element));
        heap_bytes(u64::from(self.elements_offset(array)) + length.min(u32::MAX.into()) * u64::from(element))
    }

    /// Where an array's elements start. A grid keeps a length and a lower bound for each dimension before them.
    pub fn elements_offset(&self, array: Ty) -> u32 {
        match self.info(array).shape {
            Shape::Array(_, rank @ 2..) => ARRAY_ELEMENTS + 8 * u32::from(rank),
            _ => ARRAY_ELEMENTS,
        }
    }

    /// Heap bytes of a string, which ends with a zero.
    pub fn string_bytes(length: u64) -> u64 {
        heap_bytes(u64::from(STRING_CHARS) + (length + 1) * u64::from(Primitive::Char.size()))
    }
}

fn heap_bytes(from_reference: u64) -> u64 {
    (HEADER + from_reference).next_multiple_of(8).max(SMALLEST_OBJECT)
}
