import type { PayloadType } from '@hsdk/graph';
import { isPlainObject } from '@hsdk/graph/backend';

/** Kept, so that the code generated for a type serves every run. */
const strictTypes = new WeakMap<PayloadType, PayloadType>();

/** The same payload, but a message is frozen at every level, so that a test sees any later change. */
export function freezingDeeply(type: PayloadType): PayloadType {
  if (type.kind !== 'message') return type;
  const seal = (value: unknown): unknown => {
    const parts = new Set([value]);
    for (const part of parts) {
      if (!Array.isArray(part) && !isPlainObject(part)) continue;
      for (const inner of Object.values(Object.freeze(part))) parts.add(inner);
    }
    return type.seal(value);
  };
  if (!strictTypes.has(type)) strictTypes.set(type, { ...type, seal });
  return strictTypes.get(type) as PayloadType;
}
