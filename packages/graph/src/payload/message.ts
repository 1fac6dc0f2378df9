import { describeValue } from '@hsdk/diagnostics';
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { limits } from '../limits.ts';
import { checkLabel } from '../names.ts';
import { checkOptions } from '../options.ts';
import { isSchema, validate } from '../schema.ts';
import { refusePayload } from './checks.ts';
import { type PackedType, type PayloadType, unchanged } from './payload-type.ts';
import { snapshot } from './snapshot.ts';

/** Options of `t.message`. */
export interface MessageOptions<T> {
  /** Checks every value that is emitted. */
  readonly schema?: StandardSchemaV1<unknown, T>;
  /** The most bytes that a value may take where it is encoded; 1 MiB unless given. */
  readonly maxBytes?: number;
}

export const string: PackedType<string, 'string'> = Object.freeze({
  kind: 'string',
  name: 'string',
  identity: 'string',
  maxBytes: limits.messageBytes,
  accepts: (value: unknown): boolean => typeof value === 'string',
  explain: (value: unknown, where: string): string =>
    `${where} is ${describeValue(value)}, not a string`,
  seal: unchanged,
});

/** Any data. Emitting hands it over as it is at that moment, frozen at every level. */
export function message<T>(
  name: string,
  options: MessageOptions<T> = {},
): PackedType<T, 'message'> {
  checkOptions('t.message()', options, ['schema', 'maxBytes']);
  const { schema, maxBytes = limits.messageBytes } = options;
  checkLabel(name, 'a message', 'GRAPH_PAYLOAD_TYPE_INVALID');
  if (schema !== undefined && !isSchema(schema)) {
    refusePayload(`the schema of message ${name} is not a Standard Schema`);
  }
  if (!Number.isSafeInteger(maxBytes) || maxBytes < 1) {
    refusePayload(`maxBytes of message ${name} must be a positive integer`);
  }
  const problemWith = (value: unknown): string | undefined => {
    const checked = schema && validate(schema, value);
    return checked && 'problem' in checked ? checked.problem : undefined;
  };
  return Object.freeze({
    kind: 'message',
    name,
    identity: `message ${name}`,
    maxBytes,
    accepts: schema ? (value: unknown): boolean => problemWith(value) === undefined : always,
    explain: (value: unknown, where: string): string =>
      `${where} is no ${name}: ${problemWith(value)}`,
    seal: snapshot,
  });
}

/** Anything at all, handed over as it is. It cannot leave its thread. */
export function local<T>(name: string): PayloadType<T, 'local', T, never> {
  checkLabel(name, 'a local type', 'GRAPH_PAYLOAD_TYPE_INVALID');
  return Object.freeze({
    kind: 'local',
    name,
    identity: `local ${name}`,
    accepts: always,
    explain: (): string => '',
    seal: unchanged,
  });
}

function always(): boolean {
  return true;
}
