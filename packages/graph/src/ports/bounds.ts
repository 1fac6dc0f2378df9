import { describeValue } from '@hsdk/diagnostics';
import { isCount, limits } from '../limits.ts';
import { isPayloadType } from '../payload/payload-type.ts';
import { refusal } from '../refusal.ts';

/** Refuses a port option. */
export function refuseOption(option: string, value: unknown, wanted: string): never {
  const message = `${option} must be ${wanted}, not ${describeValue(value)}`;
  throw refusal('InvalidArgument', 'GRAPH_PORT_BOUND_INVALID', message);
}

/** Refuses a depth, budget or capacity that is not a whole number within the limits. */
export function checkCount(option: string, value: unknown, least = 1): void {
  if (isCount(value, least)) return;
  refuseOption(option, value, `an integer from ${least} to ${limits.queueDepth}`);
}

/** Refuses a policy that is not one of `choices`. */
export function checkChoice(option: string, value: unknown, choices: readonly string[]): void {
  if (choices.includes(value as string)) return;
  refuseOption(option, value, choices.map((choice) => `'${choice}'`).join(' or '));
}

/** Refuses a port without a payload type. */
export function checkPayload(type: unknown): void {
  if (isPayloadType(type)) return;
  const message = `a port needs a payload type such as t.f64, not ${describeValue(type)}`;
  throw refusal('InvalidArgument', 'GRAPH_PAYLOAD_TYPE_INVALID', message);
}
