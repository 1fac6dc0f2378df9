import { basicTypes } from './basic-types.ts';
import { fullName, shortName } from './fields.ts';
import { robotTypes } from './robot-types.ts';

type Table = typeof basicTypes & typeof robotTypes;

/** The layouts of ROS 2 Jazzy. They give both the definitions and the TypeScript types. */
const table: ReadonlyMap<string, Readonly<Record<string, string>>> = new Map(
  Object.entries({ ...basicTypes, ...robotTypes }),
);

type NumberArrays = {
  byte: Uint8Array;
  char: Uint8Array;
  int8: Int8Array;
  uint8: Uint8Array;
  int16: Int16Array;
  uint16: Uint16Array;
  int32: Int32Array;
  uint32: Uint32Array;
  int64: BigInt64Array;
  uint64: BigUint64Array;
  float32: Float32Array;
  float64: Float64Array;
};

type Scalars = { [K in keyof NumberArrays]: NumberArrays[K][number] } & {
  bool: boolean;
  string: string;
};

type ValueOf<Type> = Type extends `${infer Bare} ${string}`
  ? ValueOf<Bare>
  : Type extends `${infer Element}[${string}]`
    ? Element extends keyof NumberArrays
      ? NumberArrays[Element]
      : ValueOf<Element>[]
    : Type extends keyof Scalars
      ? Scalars[Type]
      : Type extends keyof Table
        ? { -readonly [K in keyof Table[Type]]: ValueOf<Table[Type][K]> }
        : never;

type FullName<Name> = Name extends `${infer Package}/${infer Type}`
  ? `${Package}/msg/${Type}`
  : never;

/** The name of a message that `rosType` knows without a definition. */
export type CommonName = FullName<keyof Table>;

/** The value of a common message. */
export type CommonMessage<Name extends CommonName> =
  Name extends `${infer Package}/msg/${infer Type}` ? ValueOf<`${Package}/${Type}`> : never;

/** The names of all the common messages. */
export function commonNames(): string[] {
  return Array.from(table.keys(), fullName);
}

/** The `.msg` text of a common message, without the types that it uses. */
export function commonDefinition(type: string): string | undefined {
  const fields = table.get(shortName(type));
  if (fields === undefined) return undefined;
  const lines = Object.entries(fields).map(([name, text]) => text.replace(/^\S+/, `$& ${name}`));
  return lines.map((line) => `${line}\n`).join('');
}
