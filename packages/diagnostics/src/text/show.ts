/** Runs something that touches a user's value, whose getters and proxy traps may throw. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

// Spelling out a frame or a point cloud would take seconds, and tell a reader nothing.
const maxItems = 32;

function simplify(this: Record<string, unknown>, key: string, converted: unknown): unknown {
  // A Buffer arrives already converted by its own toJSON.
  const value = ArrayBuffer.isView(this[key]) ? this[key] : converted;
  if (typeof value === 'bigint') return `${value}n`;
  if (value instanceof Error) return String(value);
  const items = value instanceof Map || value instanceof Set ? [...value] : value;
  if (!Array.isArray(items) && !ArrayBuffer.isView(items)) return items;
  const list = items as ArrayLike<unknown>;
  return list.length > maxItems ? `[${list.length} items]` : Array.from(list);
}

/** Any value as text for a person. Never throws. */
export function show(value: unknown): string {
  const isData = typeof value === 'object' && value !== null;
  return (
    (isData ? attempt(() => JSON.stringify(value, simplify)) : undefined) ??
    attempt(() => String(value)) ??
    '[unreadable value]'
  );
}
