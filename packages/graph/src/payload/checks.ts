import { limits } from '../limits.ts';
import { refusal } from '../refusal.ts';
import { type FixedType, isFixedType, isPayloadType } from './payload-type.ts';

/** Throws the refusal of a payload type that cannot be made. */
export function refusePayload(message: string): never {
  throw refusal('InvalidArgument', 'GRAPH_PAYLOAD_TYPE_INVALID', message);
}

/** Refuses a field or element type that has no fixed size. */
export function checkMember(type: unknown, where: string): asserts type is FixedType {
  if (isPayloadType(type) && isFixedType(type)) return;
  refusePayload(
    `${where} must be a scalar, a text, an array, a list or a struct; use t.text(maxBytes) for a string, and t.message for other data`,
  );
}

/** Says why the first element that the type refuses is refused. */
export function explainElement(type: FixedType, items: ArrayLike<unknown>, where: string): string {
  const index = Array.from(items).findIndex((item) => !type.accepts(item));
  return type.explain(items[index], `${where}[${index}]`);
}

/** Refuses a fixed layout above the limit. */
export function checkSize(bytes: number, name: string): void {
  if (bytes <= limits.fixedBytes) return;
  refusePayload(
    `${name} takes ${bytes} bytes, over the ${limits.fixedBytes} allowed; use t.tensor`,
  );
}
