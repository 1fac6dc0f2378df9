/** A field of a message. An array with no length, or one of 0, is a sequence that carries its own. */
export interface Field {
  readonly name: string;
  readonly type: string;
  readonly isArray?: boolean;
  readonly arrayLength?: number;
  /** The most elements of a sequence. */
  readonly arrayUpperBound?: number;
  /** The most bytes of a string. */
  readonly upperBound?: number;
  /** The default value, as a `.msg` file writes it. */
  readonly defaultText?: string;
}

/** The fields of each type in a definition, by its short name. */
export type TypeFields = ReadonlyMap<string, readonly Field[]>;

/** The fields of a type, and of each type that it uses. */
export interface Definitions {
  readonly root: readonly Field[];
  readonly named: TypeFields;
}

/** `sensor_msgs/msg/Imu`, from any of the ways to write it. */
export function fullName(type: string): string {
  return shortName(type).replace(/^(\w+)\/(\w+)$/, '$1/msg/$2');
}

/** `sensor_msgs/Imu`, from any of the ways to write it. */
export function shortName(type: string): string {
  return type.replaceAll('::', '/').replace('/msg/', '/');
}

const PRIMITIVE = /^(?:bool|byte|char|u?int(?:8|16|32|64)|float(?:32|64)|string|time|duration)$/;

/** Whether a type is one that a definition names without a package. */
export function isPrimitive(type: string): boolean {
  return PRIMITIVE.test(type);
}

/** The size of a number or a boolean; undefined for any other type. */
export function numberBytes(type: string): number | undefined {
  if (/^(bool|byte|char)$/.test(type)) return 1;
  const bits = /^(?:u?int|float)(8|16|32|64)$/.exec(type)?.[1];
  return bits === undefined ? undefined : Number(bits) / 8;
}
