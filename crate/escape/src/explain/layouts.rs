//! An object's bytes, slot by slot.

use super::Explainer;
use crate::schema::{LayoutSlot, ObjectLayout, SlotKind};
use cutaway_clr::{ARRAY_ELEMENTS, FIELDS, Loader, STRING_CHARS, Shape, Ty};
use cutaway_il::Primitive;
use cutaway_jit::{member_name, type_label};

const HEADER: u64 = 8;
const MAX_FIELDS: usize = 24;

impl Explainer<'_> {
    /// The index of the layout of an object of this type. Arrays and strings need their `length`.
    pub(super) fn layout(&mut self, loader: &Loader, ty: Ty, length: u64) -> u32 {
        let index = self.layouts.iter().position(|known| *known == (ty, length)).unwrap_or_else(|| {
            self.layouts.push((ty, length));
            self.report.detail.layouts.push(describe(loader, ty, length));
            self.layouts.len() - 1
        });
        index as u32
    }
}

/// The most elements or characters that an object of this many bytes can have.
pub fn longest(loader: &Loader, ty: Ty, bytes: u64) -> u64 {
    match loader.info(ty).shape {
        Shape::Primitive(Primitive::String) => bytes.saturating_sub(HEADER + u64::from(STRING_CHARS) + 2) / 2,
        Shape::Array(element, _) => {
            bytes.saturating_sub(HEADER + u64::from(loader.elements_offset(ty)))
                / u64::from(loader.size_of(element).max(1))
        }
        _ => 0,
    }
}

fn describe(loader: &Loader, ty: Ty, length: u64) -> ObjectLayout {
    // Offsets here are from the reference, which points past the header.
    let slot = |name: &str, kind, offset: u32, bytes: u64, ty: Option<Ty>| LayoutSlot {
        name: name.into(),
        kind,
        offset: (HEADER + u64::from(offset)) as f64,
        bytes: bytes as f64,
        type_name: ty.map(|ty| type_label(loader, ty)),
    };
    let mut slots = vec![LayoutSlot { offset: 0.0, ..slot("header", SlotKind::Header, 0, HEADER, None) }];
    slots.push(slot("type", SlotKind::Runtime, 0, 8, None));
    let bytes = match loader.info(ty).shape {
        Shape::Primitive(Primitive::String) => {
            slots.push(slot("length", SlotKind::Runtime, FIELDS, 4, None));
            slots.push(slot(&format!("{length} chars + 0"), SlotKind::Data, STRING_CHARS, 2 * length + 2, None));
            Loader::string_bytes(length)
        }
        Shape::Array(element, _) => {
            let (start, size) = (loader.elements_offset(ty), u64::from(loader.size_of(element)));
            slots.push(slot("length", SlotKind::Runtime, FIELDS, 4, None));
            slots.push(slot("bounds", SlotKind::Runtime, ARRAY_ELEMENTS, (start - ARRAY_ELEMENTS).into(), None));
            slots.push(slot(&format!("{length} × {size} B"), SlotKind::Data, start, length * size, Some(element)));
            loader.array_bytes(ty, length)
        }
        _ => {
            let layout = loader.layout(ty);
            let mut fields: Vec<_> = layout.fields.iter().collect();
            tiny_sort::stable::sort_by_key(&mut fields, |field| field.offset);
            for field in fields.iter().take(MAX_FIELDS) {
                let name =
                    if matches!(&*field.name, "m_value" | "value__") { "value" } else { member_name(&field.name) };
                let bytes = u64::from(field.size) * u64::from(layout.repeats);
                slots.push(slot(name, SlotKind::Data, FIELDS + field.offset, bytes, Some(field.ty)));
            }
            if let Some(next) = fields.get(MAX_FIELDS) {
                slots.push(slot(
                    "more fields",
                    SlotKind::Data,
                    FIELDS + next.offset,
                    (layout.size - next.offset).into(),
                    None,
                ));
            }
            loader.object_bytes(ty)
        }
    };
    ObjectLayout { name: type_label(loader, ty), bytes: bytes as f64, slots: padded(slots, bytes as f64) }
}

fn padded(slots: Vec<LayoutSlot>, total: f64) -> Vec<LayoutSlot> {
    let padding = |offset: f64, end: f64| {
        let name = "padding".into();
        (end > offset).then_some(LayoutSlot {
            name,
            kind: SlotKind::Padding,
            offset,
            bytes: end - offset,
            type_name: None,
        })
    };
    let (mut all, mut end) = (Vec::new(), 0.0);
    for slot in slots.into_iter().filter(|slot| slot.bytes > 0.0) {
        all.extend(padding(end, slot.offset));
        end = f64::max(end, slot.offset + slot.bytes);
        all.push(slot);
    }
    all.extend(padding(end, total));
    all
}
