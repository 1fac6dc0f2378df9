import type { ArrayType } from './array.ts';
import type { PayloadType } from './payload-type.ts';
import type { StructType } from './struct.ts';

/** For `JSON.stringify`: a bigint, NaN or an infinity as a string, since JSON has no number for it. */
export function numberToJson(_key: string, value: unknown): unknown {
  const isOdd = typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value));
  return isOdd ? String(value) : value;
}

/** Undoes that, as far as the type says how. What does not fit is left for the type to refuse. */
export function valueFromJson(type: PayloadType, json: unknown): unknown {
  switch (type.kind) {
    case 'i64':
    case 'u64':
      return Number.isSafeInteger(json) || (typeof json === 'string' && /^-?\d+$/.test(json))
        ? BigInt(json as string)
        : json;
    case 'f32':
    case 'f64':
      return ['NaN', 'Infinity', '-Infinity'].includes(json as string) ? Number(json) : json;
    case 'array':
    case 'list':
      return Array.isArray(json)
        ? json.map((it) => valueFromJson((type as ArrayType).element, it))
        : json;
    case 'struct':
      return Object(json) === json
        ? structFrom(type as StructType, json as Record<string, unknown>)
        : json;
    default:
      return json;
  }
}

function structFrom({ name, fields }: StructType, json: Record<string, unknown>): unknown {
  const stray = Object.keys(json).find((key) => !Object.hasOwn(fields, key));
  if (stray !== undefined) throw new TypeError(`${name} has no field ${JSON.stringify(stray)}`);
  return Object.fromEntries(
    Object.entries(fields).map(([key, type]) => [key, valueFromJson(type, json[key])]),
  );
}
