import { describeValue } from '@hsdk/diagnostics';
import { OptionChecker } from '../options.ts';
import { isPayloadType } from '../payload/payload-type.ts';
import { refusal } from '../refusal.ts';

/** Checks the options of ports, flows and parameters. */
export const check: OptionChecker = new OptionChecker('GRAPH_PORT_BOUND_INVALID');

/** Refuses a port without a payload type. */
export function checkPayload(type: unknown): void {
  if (isPayloadType(type)) return;
  const message = `a port needs a payload type such as t.f64, not ${describeValue(type)}`;
  throw refusal('InvalidArgument', 'GRAPH_PAYLOAD_TYPE_INVALID', message);
}
