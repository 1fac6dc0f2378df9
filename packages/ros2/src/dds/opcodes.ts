import { type Definitions, type Field, fieldsOf, numberBytes, typeOf } from '@hsdk/rosmsg/backend';
import { check } from './faults.ts';

// From `dds_opcodes.h`. The operands that place a field in a C struct are 0, since none is made.
const [RETURN, FIELD] = [0, 0x01000000];
const [OCTET, STRING, SEQUENCE, ARRAY, STRUCT] = [0x01, 0x05, 0x07, 0x08, 0x0a];
const MAX_JUMP = 0x7fff;

/** A struct of one octet. Cyclone checks no more than that, and passes the rest through as it came. */
export const PASS_THROUGH: readonly number[] = [FIELD | (OCTET << 16), 0, RETURN];

/** Numbers of 1, 2, 4 and 8 bytes have the codes 1 to 4. */
function typeCode(type: string): number {
  if (type === 'string') return STRING;
  const bytes = numberBytes(type);
  return bytes === undefined ? STRUCT : Math.log2(bytes) + 1;
}

function structOpcodes(fields: readonly Field[], definitions: Definitions): number[] {
  // ROS gives a message with no fields one byte.
  if (fields.length === 0) return [FIELD | (OCTET << 16), 0];
  const opcodes = fields.flatMap((field) => fieldOpcodes(field, definitions));
  if (opcodes.length + 6 > MAX_JUMP) throw check.error('the type has too many fields for DDS');
  return opcodes;
}

function fieldOpcodes(field: Field, definitions: Definitions): number[] {
  const { isArray, arrayLength } = field;
  const type = typeOf(field);
  const code = typeCode(type);
  const members = code === STRUCT && structOpcodes(fieldsOf(definitions, type) ?? [], definitions);
  if (!isArray) return members || [FIELD | (code << 16), 0];
  const opcode = FIELD | ((arrayLength ? ARRAY : SEQUENCE) << 16) | (code << 8);
  if (!members) return arrayLength ? [opcode, 0, arrayLength] : [opcode, 0];
  // One word holds two jumps: to the next field, and to the element's own opcodes.
  const toElement = arrayLength ? 5 : 4;
  const jumps = ((toElement + members.length + 1) << 16) | toElement;
  const head = arrayLength ? [opcode, 0, arrayLength, jumps, 0] : [opcode, 0, 0, jumps];
  return [...head, ...members, RETURN];
}

/** A type in Cyclone's own instructions, by which it checks each message and makes it little-endian. */
export function opcodesOf(definitions: Definitions): number[] {
  return [...structOpcodes(definitions.root, definitions), RETURN];
}
