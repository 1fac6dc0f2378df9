import { commonDefinition } from './common.ts';
import { type Definitions, type Field, isPrimitive, shortName, type TypeFields } from './fields.ts';
import { typeOf, usedTypes } from './layout.ts';
import { parseRos2idl } from './ros2idl.ts';
import { parseRos2msg } from './ros2msg.ts';

const MAX_LENGTH = 2 ** 19;

function section(type: string, text: string): string {
  return `${'='.repeat(80)}\nMSG: ${type}\n${text}`;
}

function msgText(fields: readonly Field[]): string {
  const lines = fields.map((field) => {
    const { name, isArray, arrayLength, arrayUpperBound, upperBound } = field;
    const length = arrayUpperBound ? `<=${arrayUpperBound}` : arrayLength || '';
    return `${typeOf(field)}${upperBound ? `<=${upperBound}` : ''}${isArray ? `[${length}]` : ''} ${name}\n`;
  });
  return lines.join('');
}

function withCommon(types: ReadonlyMap<string, readonly Field[]>): Map<string, readonly Field[]> {
  const named = new Map(types);
  // A Map's iterator also visits what is added meanwhile.
  for (const fields of named.values()) {
    for (const type of fields.map(typeOf)) {
      const text = isPrimitive(type) || named.has(type) ? undefined : commonDefinition(type);
      if (text !== undefined) named.set(type, parseRos2msg(text, type).get(type) ?? []);
    }
  }
  return named;
}

const OCTET = 'hsdk/Octet';

/**
 * Parses an `.idl` file without those that it includes. The parser needs every type to be defined, and
 * calls an `octet` a `uint8`, which has another hash. So both get a stand-in, which is taken out again.
 */
function parseLoneIdl(given: string): TypeFields {
  const isAbsent = (type: string): boolean =>
    commonDefinition(type) !== undefined &&
    !new RegExp(`struct\\s+${type.split('/')[1]}\\b`).test(given);
  const used = new Set(given.match(/\b\w+::msg::\w+/g)?.map(shortName));
  const standIns = [OCTET, ...[...used].filter(isAbsent)];
  const declarations = standIns.map((type) =>
    type.replace(/(.*)\/(.*)/, 'module $1 { module msg { struct $2 { uint8 a; }; }; };\n'),
  );
  const text = given.replace(/(\bconst\s+)?\boctet\b/g, (all, isConstant) =>
    isConstant ? all : 'hsdk::msg::Octet',
  );
  const restore = (field: Field): Field =>
    typeOf(field) === OCTET ? { ...field, type: 'byte' } : field;
  const types = [...parseRos2idl(declarations.join('') + text)];
  return new Map(
    types
      .filter(([type]) => !standIns.includes(type))
      .map(([type, fields]) => [type, fields.map(restore)]),
  );
}

/**
 * Parses a definition in `.msg` or IDL form. Gives it with its whole `ros2msg` text, which has a
 * section for each type that it uses. The common types need none in what is given.
 */
export function completeDefinition(name: string, given: string): [Definitions, text: string] {
  if (given.length > MAX_LENGTH) throw new Error('its definition is over 512 KiB');
  const isIdl = /^[ \t]*module\s+\w+\s*\{/m.test(given);
  const own = isIdl ? parseLoneIdl(given) : parseRos2msg(given, shortName(name));
  const root = own.get(shortName(name));
  if (root === undefined) throw new Error(`its definition does not define ${name}`);
  const definitions = { root, named: withCommon(own) };
  let text = isIdl ? msgText(root) : given.replace(/[^\n]$/, '$&\n');
  for (const [type, fields] of usedTypes(definitions)) {
    if (!own.has(type)) text += section(type, commonDefinition(type) ?? '');
    else if (isIdl) text += section(type, msgText(fields));
  }
  return [definitions, text];
}
