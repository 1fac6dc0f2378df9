import { type Field, isPrimitive, shortName, type TypeFields } from './fields.ts';

/** A type, any bound on a string, any brackets, a name, and a constant or default value. */
const LINE = /^([\w/]+)(?:<=(\d+))?(\[(?:<=(\d+)|(\d*))\])?\s+(\w+)(?![^\s#=])\s*(=?)(.*)/;
/** What comes before a comment. */
const VALUE = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^#"'])*/;

/**
 * Reads a `ros2msg` definition: the root's fields, then a section for each type that it uses.
 * Foxglove's parser takes time that doubles with each letter of a misspelt name.
 */
export function parseRos2msg(text: string, root: string): TypeFields {
  const types = new Map<string, Field[]>();
  let fields: Field[] = [];
  types.set(root, fields);
  for (const line of text.split('\n').map((it) => it.trim())) {
    if (line === '' || line.startsWith('#')) continue;
    const section = /^MSG: *([\w/]+)/.exec(line)?.[1];
    const [, type, bound, brackets, most, length, name, isConstant, rest] = LINE.exec(line) ?? [];
    if (line.startsWith('==')) {
      fields = [];
    } else if (section !== undefined) {
      // Some converters repeat sections.
      if (!types.has(shortName(section))) types.set(shortName(section), fields);
    } else if (type === undefined) {
      throw new Error(`its definition has the line "${line.slice(0, 80)}"`);
    } else if (!isConstant) {
      fields.push({
        name,
        type,
        isArray: brackets !== undefined,
        arrayLength: Number(length || 0),
        arrayUpperBound: most ? Number(most) : undefined,
        upperBound: bound ? Number(bound) : undefined,
        defaultText: VALUE.exec(rest)?.[0].trim() || undefined,
      });
    }
  }
  return qualified(types);
}

/** A type that names no package is of its user's, or else the only one that is so called. */
function qualified(types: TypeFields): TypeFields {
  const byLastPart = new Map<string, string | undefined>();
  for (const name of types.keys()) {
    const last = name.slice(name.lastIndexOf('/') + 1);
    byLastPart.set(last, byLastPart.has(last) ? undefined : name);
  }
  const fullName = (type: string, user: string): string => {
    if (isPrimitive(type) || type.includes('/')) return type;
    const beside = user.slice(0, user.indexOf('/') + 1) + type;
    return types.has(beside) ? beside : (byLastPart.get(type) ?? type);
  };
  return new Map(
    Array.from(types, ([user, fields]) => [
      user,
      fields.map((field) => ({ ...field, type: fullName(field.type, user) })),
    ]),
  );
}
