import { describeValue } from '@hsdk/diagnostics';
import { limits } from '../limits.ts';
import { isTensorType, type PayloadType } from '../payload/payload-type.ts';
import { checkPayload } from '../ports/checks.ts';
import { refusal } from '../refusal.ts';
import { maxPayloadBytes } from './size.ts';

const MAX_GROUP_LENGTH = 256;
const WORDS = String.raw`[\w-]+(?:[./][\w-]+)*`;
const HOST = String.raw`(?:[\w.-]+|\[[\da-fA-F:]+\])(?::\d{1,5})?`;
const anyScheme = /^[a-z][a-z\d+-]*:\/\/[!-~]+$/;
const forms: ReadonlyMap<string, readonly [RegExp, string]> = new Map([
  ['ipc', [new RegExp(`^ipc://${WORDS}$`), 'ipc://name']],
  [
    'nats',
    [new RegExp(String.raw`^nats://${HOST}/[\w-]+(?:\.[\w-]+)*$`), 'nats://host:port/a.subject'],
  ],
]);

/** What comes before `://`, and so names the transport. */
export function schemeOf(uri: string): string {
  return uri.slice(0, uri.indexOf(':'));
}

/** Refuses what is no topic's URI. */
export function checkTopicUri(uri: unknown): asserts uri is string {
  const refuse = (message: string): never => {
    throw refusal('InvalidArgument', 'ENDPOINT_URI_INVALID', message);
  };
  const text = typeof uri === 'string' ? uri : '';
  // Such a URI is not quoted, since the message may be logged.
  if (/[@?#]/.test(text)) {
    refuse(
      "a topic's URI may hold no credentials and no query, since it is part of the plan; give those to the transport",
    );
  }
  const [form, example] = forms.get(schemeOf(text)) ?? [
    anyScheme,
    'ipc://name or nats://host/subject',
  ];
  if (text.length <= limits.nameLength && form.test(text) && URL.canParse(text)) return;
  refuse(
    `${describeValue(uri)} is no topic; write ${example}, with names of letters, digits, _ and -, in at most ${limits.nameLength} characters`,
  );
}

/** Refuses a group that has no name, or whose topic cannot be shared. */
export function checkTopicGroup(uri: string, group: unknown): void {
  if (group === undefined) return;
  const refuse = (message: string): never => {
    throw refusal('InvalidArgument', 'ENDPOINT_GROUP_INVALID', message);
  };
  if (typeof group !== 'string' || group === '' || group.length > MAX_GROUP_LENGTH)
    refuse(
      `group must be a name of 1 to ${MAX_GROUP_LENGTH} characters, not ${describeValue(group)}`,
    );
  if (schemeOf(uri) !== 'nats') refuse(`${uri} cannot be shared by a group; use a nats:// topic`);
}

/** Refuses a payload that cannot cross. An importer needs a bound, to size its pool by. */
export function checkTopicPayload(uri: string, type: PayloadType, needsBound: boolean): void {
  checkPayload(type);
  const refuse = (reason: string): never => {
    throw refusal(
      'NotSupported',
      'ENDPOINT_PAYLOAD_UNSUPPORTED',
      `${uri} cannot carry ${type.name}: ${reason}`,
    );
  };
  if (type.kind === 'local') refuse('it cannot leave its thread; use t.message for data');
  if (isTensorType(type) && type.spec.memory !== 'host') refuse('download it to the host first');
  const bytes = maxPayloadBytes(type);
  if (bytes === undefined && needsBound)
    refuse('give it a dtype and a shape, whose axes may be { max: n }');
  if (Number(bytes) > limits.topicBytes)
    refuse(`a sample may take at most ${limits.topicBytes} bytes`);
}
