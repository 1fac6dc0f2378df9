import { userFrames } from '../records/stack.ts';
import { attempt, show } from '../text/show.ts';
import { isToken } from '../tokens/registry.ts';
import type { LogLevel } from './levels.ts';

function replace(_key: string, value: unknown): unknown {
  if (value instanceof Error) {
    const stack = userFrames(value.stack ?? '').map((frame) => frame.trim());
    return { type: value.name, message: value.message, stack };
  }
  const isLost = typeof value === 'number' ? !Number.isFinite(value) : typeof value === 'bigint';
  return isLost || value instanceof Map || value instanceof Set ? show(value) : value;
}

/**
 * One log line as JSON. A field that JSON cannot hold, such as one with a cycle, is given as text.
 * @internal
 */
export function jsonLine(level: LogLevel, fields: object, msg: string): string {
  const own = { time: new Date().toISOString(), level, msg };
  const entries = Object.entries(fields).map(([name, value]) => {
    const fits = value === undefined || attempt(() => JSON.stringify(value, replace)) !== undefined;
    return [Object.hasOwn(own, name) ? `_${name}` : name, fits ? value : show(value)];
  });
  // An operator warns through its log, with the token at the start of the message.
  const token = /^\w+(?=: )/.exec(msg)?.[0];
  return JSON.stringify(
    { ...own, ...(isToken(token) && { token }), ...Object.fromEntries(entries) },
    replace,
  );
}
