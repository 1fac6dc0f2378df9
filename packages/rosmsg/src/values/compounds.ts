import { suggest } from '@hsdk/diagnostics';
import { generateCode } from '@hsdk/graph/add-on';
import { type NumberArray, primitives } from '../cdr/reader.ts';
import type { Definitions, Field } from '../definitions/fields.ts';
import { fieldsOf, typeOf } from '../definitions/layout.ts';
import { isNot, scalars, stringType, type ValueType } from './scalars.ts';

type Fields = Readonly<Record<string, unknown>>;
type Items = ArrayLike<unknown>;

/** V8 keeps a typed array of this size in its heap, and asking for its buffer moves it out. */
const MAX_INLINE_BYTES = 64;
const NO_FIELDS: Fields = Object.freeze({});

function isList(value: unknown): value is Items {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

function arrayType(element: ValueType, field: Field, Kind: NumberArray | undefined): ValueType {
  const { arrayLength = 0, arrayUpperBound } = field;
  const defaults: Items = { length: arrayLength };
  const Typed = Kind as unknown as (new (from: unknown) => ArrayBufferView) | undefined;
  const size = Kind?.BYTES_PER_ELEMENT ?? 0;
  return {
    problem(value) {
      if (value === undefined) return undefined;
      if (!isList(value)) return isNot(value, Kind ? `an array or a ${Kind.name}` : 'an array');
      const { length } = value;
      if (arrayLength && length !== arrayLength)
        return ` has ${length} elements, not ${arrayLength}`;
      if (arrayUpperBound && length > arrayUpperBound) {
        return ` has ${length} elements, over its bound of ${arrayUpperBound}`;
      }
      if (Typed && value instanceof Typed) return undefined;
      for (let index = 0; index < length; index++) {
        const problem = element.problem(value[index]);
        if (problem !== undefined) return `[${index}]${problem}`;
      }
      return undefined;
    },
    copy(value = defaults, freezes) {
      if (Typed && value instanceof Typed) return new Typed(value);
      const items = Array.from(value as Items, (it) => element.copy(it, freezes));
      if (Typed) return new Typed(items);
      return freezes ? Object.freeze(items) : items;
    },
    write(cdr, value = defaults) {
      const items = value as Items;
      if (!arrayLength) cdr.uint32(items.length);
      const isLong = items.length * size > MAX_INLINE_BYTES;
      if (isLong && Typed && value instanceof Typed) cdr.numbers(value, size);
      else for (let index = 0; index < items.length; index++) element.write(cdr, items[index]);
    },
  };
}

/** Names each field in the source, so that V8 makes the object in one step. */
function structCopier(
  names: readonly string[],
  members: readonly ValueType[],
): (value: Fields, freezes: boolean) => object {
  const scope = Object.fromEntries(members.map(({ copy }, index) => [`copy${index}`, copy]));
  const keys = names.map((name) => JSON.stringify(name));
  const fields = keys.map((key, index) => `${key}: copy${index}(value[${key}], freezes)`);
  return (
    generateCode(scope, `return (value, freezes) => ({ ${fields} });`) ??
    ((value, freezes) =>
      Object.fromEntries(
        names.map((name, index) => [name, members[index].copy(value[name], freezes)]),
      ))
  );
}

function structType(names: readonly string[], members: readonly ValueType[]): ValueType {
  const byName = new Map(names.map((name, index) => [name, members[index]]));
  if (byName.size < names.length) throw new Error('two of its fields have one name');
  const copy = structCopier(names, members);
  return {
    problem(value = NO_FIELDS) {
      if (typeof value !== 'object' || value === null || isList(value))
        return isNot(value, 'an object');
      // A class's getters would be read by `copy`, but go unchecked here.
      if (value.constructor !== Object && Object.getPrototypeOf(value) !== null) {
        return isNot(value, 'a plain object');
      }
      for (const key in value) {
        const member = byName.get(key);
        if (member === undefined) return ` has no field '${key}'${suggest(key, names)}`;
        const problem = member.problem((value as Fields)[key]);
        if (problem !== undefined) return `.${key}${problem}`;
      }
      return undefined;
    },
    copy(value = NO_FIELDS, freezes) {
      const made = copy(value as Fields, freezes);
      return freezes ? Object.freeze(made) : made;
    },
    write(cdr, value = NO_FIELDS) {
      if (names.length === 0) cdr.uint8(0);
      for (let index = 0; index < names.length; index++) {
        members[index].write(cdr, (value as Fields)[names[index]]);
      }
    },
  };
}

const ITEMS = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^,\s[\]][^,\]]*/g;

function parseScalar(type: string, text: string): unknown {
  if (type === 'string')
    return /^(["']).*\1$/.test(text) ? text.slice(1, -1).replace(/\\(["'])/g, '$1') : text;
  if (type === 'bool') return /^(true|1)$/i.test(text);
  if (/int64$/.test(type)) return BigInt(text);
  const value = Number(text.replace(/inf(inity)?$/i, 'Infinity'));
  return Number.isNaN(value) && !/^nan$/i.test(text) ? text : value;
}

function withDefault(type: ValueType, field: Field): ValueType {
  const { name, isArray, defaultText } = field;
  if (defaultText === undefined) return type;
  const parse = (text: string): unknown => parseScalar(field.type, text.trim());
  const fallback = isArray ? (defaultText.match(ITEMS) ?? []).map(parse) : parse(defaultText);
  const problem = type.problem(fallback);
  if (problem !== undefined) throw new Error(`the default of ${name}${problem}`);
  return {
    problem: type.problem,
    copy: (value = fallback, freezes) => type.copy(value, freezes),
    write: (cdr, value = fallback) => type.write(cdr, value),
  };
}

/** Checks, copies and writes the messages of a definition, which a decoder must have accepted. */
export function valueTypeOf(definitions: Definitions): ValueType {
  const structs = new Map<string, ValueType>();

  function struct(fields: readonly Field[]): ValueType {
    return structType(
      fields.map(({ name }) => name),
      fields.map((it) => withDefault(member(it), it)),
    );
  }

  function member(field: Field): ValueType {
    const type = typeOf(field);
    let element =
      type === 'string' ? stringType(field.upperBound) : (scalars.get(type) ?? structs.get(type));
    if (element === undefined) {
      element = struct(fieldsOf(definitions, type) ?? []);
      structs.set(type, element);
    }
    return field.isArray ? arrayType(element, field, primitives.get(type)?.array) : element;
  }

  return struct(definitions.root);
}
