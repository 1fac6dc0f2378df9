import { createHash } from 'node:crypto';
import { type Definitions, type Field, fullName, isPrimitive, shortName } from './fields.ts';

/** ROS gives a message with no fields this one. */
const PLACEHOLDER: Field = { name: 'structure_needs_at_least_one_member', type: 'uint8' };
const TIME: readonly Field[] = [
  { name: 'sec', type: 'int32' },
  { name: 'nanosec', type: 'uint32' },
];
const timeNames = new Map([
  ['time', 'builtin_interfaces/Time'],
  ['duration', 'builtin_interfaces/Duration'],
]);

/** The short name of a field's type, with ROS 1's names for times replaced. */
export function typeOf({ type }: Field): string {
  return timeNames.get(type) ?? shortName(type);
}

/** The fields of a type that a definition uses. Times need no section, and the IDL parser renames their fields. */
export function fieldsOf({ named }: Definitions, type: string): readonly Field[] | undefined {
  return /^builtin_interfaces\/(Time|Duration)$/.test(type) ? TIME : named.get(type);
}

/** Every type that the root uses at any depth, by its short name. */
export function usedTypes(definitions: Definitions): Map<string, readonly Field[]> {
  const used = new Map<string, readonly Field[]>();
  const lists = [definitions.root];
  for (const fields of lists) {
    for (const type of fields.map(typeOf)) {
      if (isPrimitive(type) || used.has(type)) continue;
      const members = fieldsOf(definitions, type);
      if (members === undefined) throw new Error(`it uses ${type}, which has no usable definition`);
      used.set(type, members);
      lists.push(members);
    }
  }
  return used;
}

function sortedTypes(definitions: Definitions): [string, readonly Field[]][] {
  const types = [...usedTypes(definitions)];
  return types.sort(([a], [b]) => (fullName(a) < fullName(b) ? -1 : 1));
}

function withPlaceholder(fields: readonly Field[]): readonly Field[] {
  return fields.length === 0 ? [PLACEHOLDER] : fields;
}

/** A text that is equal for two definitions if they have the same fields and the same bytes. */
export function layoutOf(definitions: Definitions): string {
  const describe = (fields: readonly Field[]): unknown =>
    withPlaceholder(fields).map((it) => [
      it.name,
      typeOf(it).replace(/^(byte|char)$/, 'uint8'),
      it.isArray ? it.arrayLength || 0 : -1,
    ]);
  const lists = [definitions.root, ...sortedTypes(definitions).map(([, fields]) => fields)];
  return JSON.stringify(lists.map(describe));
}

/** From `type_description_interfaces/msg/FieldType`. A `.msg` file's `char` is a `uint8`. */
const typeIds: Readonly<Record<string, number>> = {
  int8: 2,
  uint8: 3,
  char: 3,
  int16: 4,
  uint16: 5,
  int32: 6,
  uint32: 7,
  int64: 8,
  uint64: 9,
  float32: 10,
  float64: 11,
  bool: 15,
  byte: 16,
  string: 17,
};
const NESTED = 1;
const BOUNDED_STRING = 21;
const [ARRAY, BOUNDED_SEQUENCE, SEQUENCE] = [48, 96, 144];

function describeField(field: Field): object {
  const { name, isArray, arrayLength, arrayUpperBound, upperBound } = field;
  const type = typeOf(field);
  let id = isPrimitive(type) ? typeIds[type] : NESTED;
  if (upperBound) id = BOUNDED_STRING;
  if (arrayLength) id += ARRAY;
  else if (isArray) id += arrayUpperBound ? BOUNDED_SEQUENCE : SEQUENCE;
  return {
    name,
    type: {
      type_id: id,
      capacity: arrayLength || arrayUpperBound || 0,
      string_capacity: upperBound ?? 0,
      nested_type_name: isPrimitive(type) ? '' : fullName(type),
    },
  };
}

/** The type hash of ROS 2 Iron and later, as `RIHS01_` and 64 digits. */
export function typeHash(name: string, definitions: Definitions): string {
  const describe = ([type, fields]: [string, readonly Field[]]): object => ({
    type_name: fullName(type),
    fields: withPlaceholder(fields).map(describeField),
  });
  const json = JSON.stringify({
    type_description: describe([name, definitions.root]),
    referenced_type_descriptions: sortedTypes(definitions).map(describe),
  });
  // ROS hashes what Python's `json.dumps` writes. No name holds either mark.
  return `RIHS01_${createHash('sha256').update(json.replace(/[,:]/g, '$& ')).digest('hex')}`;
}
