import { generateCode } from '@hsdk/graph/add-on';
import { type Definitions, type Field, shortName } from '../definitions/fields.ts';
import { checkRoom, type MessageBytes } from './cursor.ts';
import { CdrReader, MAX_VALUES, type Primitive, primitives, type Read } from './reader.ts';

/** Types one within another. ROS's own go to six. */
const MAX_DEPTH = 32;

/** How to read a type, with how many values one of it makes apart from its arrays' elements. */
interface Reader extends Primitive {
  readonly values?: number;
  readonly depth?: number;
}

/** ROS gives a message with no fields one byte. */
function readEmpty(cdr: CdrReader): object {
  cdr.uint8();
  return cdr.finish({});
}

/** Names each field in the source, so that V8 makes the object in one step. */
function objectReader(names: readonly string[], reads: readonly Read[]): Read {
  if (names.includes('__proto__')) throw new Error('a field is named __proto__');
  const scope = Object.fromEntries(reads.map((read, index) => [`read${index}`, read]));
  const fields = names.map((name, index) => `${JSON.stringify(name)}: read${index}(cdr)`);
  return (
    generateCode<Read>(scope, `return (cdr) => cdr.finish({ ${fields} });`) ??
    ((cdr) => cdr.finish(Object.fromEntries(names.map((name, index) => [name, reads[index](cdr)]))))
  );
}

function arrayReader({ read, array, values = 1 }: Reader, length: number | undefined): Read {
  if (array) return (cdr) => cdr.numbers(array, length || cdr.uint32());
  return (cdr) => {
    const count = length || cdr.uint32();
    checkRoom(count, cdr.end - cdr.at);
    cdr.countValues(count * values);
    const items: unknown[] = [];
    while (items.length < count) items.push(read(cdr));
    return cdr.finish(items);
  };
}

/** Reads fields into an object. It throws at once for a type that cannot be read. */
export function fieldsReader(root: readonly Field[], { named }: Definitions): Read {
  const structs = new Map<string, Reader>();

  function struct(fields: readonly Field[], level: number): Reader {
    if (fields.length === 0) return { read: readEmpty };
    // A type that contains itself ends here too.
    const members = level < MAX_DEPTH ? fields.map((it) => field(it, level + 1)) : [];
    const depth = 1 + members.reduce((most, { depth = 0 }) => Math.max(most, depth), 0);
    if (level + depth > MAX_DEPTH) throw new Error(`its types are nested over ${MAX_DEPTH} deep`);
    const values = members.reduce((sum, { values = 1 }) => sum + values, 1);
    if (values > MAX_VALUES) throw new Error(`each message would have over ${MAX_VALUES} values`);
    const names = fields.map(({ name }) => name);
    const reads = members.map(({ read }) => read);
    return { read: objectReader(names, reads), values, depth };
  }

  function field({ type, isArray, arrayLength }: Field, level: number): Reader {
    const name = shortName(type);
    let element: Reader | undefined = primitives.get(name) ?? structs.get(name);
    if (element === undefined) {
      const fields = named.get(name);
      if (fields === undefined) throw new Error(`it uses ${type}, which has no usable definition`);
      element = struct(fields, level);
      structs.set(name, element);
    }
    if (!isArray) return element;
    if (!Number.isInteger(arrayLength ?? 0) || (arrayLength ?? 0) < 0) {
      throw new Error(`it has an array of ${arrayLength}`);
    }
    return { read: arrayReader(element, arrayLength), depth: element.depth };
  }

  return struct(root, 0).read;
}

/** Gives a message's fields, frozen at every level on request, or throws the reason why it cannot. */
export type Decoder = (message: MessageBytes, freezes?: boolean) => unknown;

/** Decodes whole messages. */
export function messageDecoder(definitions: Definitions): Decoder {
  const read = fieldsReader(definitions.root, definitions);
  return (message, freezes) => read(new CdrReader(message, freezes));
}
