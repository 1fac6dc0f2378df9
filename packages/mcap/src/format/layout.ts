import {
  type ArrayType,
  type FixedType,
  isPackedType,
  isTensorType,
  type ListType,
  type PayloadType,
  type ScalarKind,
  type StructType,
  type TextType,
  t,
} from '@hsdk/graph';
import type { RosType } from '@hsdk/rosmsg';
import type { TensorSpec } from '@hsdk/tensor';

/** A payload type as JSON, from which a recording can be read without its pipeline. */
export type Layout =
  | ScalarKind
  | 'string'
  | { readonly array: Layout; readonly length: number }
  | { readonly list: Layout; readonly max: number }
  | { readonly text: number }
  | { readonly struct: string; readonly fields: readonly (readonly [string, Layout])[] }
  | { readonly message: string; readonly maxBytes: number; readonly ros?: string }
  | { readonly tensor: TensorSpec };

export function layoutOf(type: PayloadType): Layout {
  if (isTensorType(type)) return { tensor: type.spec };
  if (isPackedType(type) && type.kind === 'message') {
    return { message: type.name, maxBytes: type.maxBytes, ros: (type as RosType).definition };
  }
  if (type.kind === 'array') {
    const { element, length } = type as ArrayType;
    return { array: layoutOf(element), length };
  }
  if (type.kind === 'list') {
    const { element, max } = type as ListType;
    return { list: layoutOf(element), max };
  }
  if (type.kind === 'text') return { text: (type as TextType).maxBytes };
  if (type.kind !== 'struct') return type.kind as Layout;
  const fields = Object.entries((type as StructType).fields);
  return { struct: type.name, fields: fields.map(([key, field]) => [key, layoutOf(field)]) };
}

export function typeOf(layout: Layout): PayloadType {
  if (typeof layout === 'string') return t[layout];
  if ('tensor' in layout) return t.tensor(layout.tensor);
  if ('message' in layout) return t.message(layout.message, { maxBytes: layout.maxBytes });
  if ('array' in layout) return t.array(typeOf(layout.array) as FixedType, layout.length);
  if ('list' in layout) return t.list(typeOf(layout.list) as FixedType, layout.max);
  if ('text' in layout) return t.text(layout.text);
  const fields = layout.fields.map(([key, field]) => [key, typeOf(field) as FixedType]);
  return t.struct(layout.struct, Object.fromEntries(fields));
}
