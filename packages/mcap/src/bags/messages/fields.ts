/** A field of a message. An array with no length, or one of 0, is a sequence that carries its own. */
export interface Field {
  readonly name: string;
  readonly type: string;
  readonly isArray?: boolean;
  readonly arrayLength?: number;
}

/** The fields of each type in a definition, by its short name. */
export type TypeFields = ReadonlyMap<string, readonly Field[]>;

/** `sensor_msgs/Imu`, from any of the ways to write it. */
export function shortName(type: string): string {
  return type.replaceAll('::', '/').replace('/msg/', '/');
}
