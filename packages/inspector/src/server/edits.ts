import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import type { PlanGraph } from '@hsdk/compile';
import { fail, type Result } from '@hsdk/diagnostics';
import type { RunSession } from '@hsdk/runtime';
import type { Edit } from '../live/protocol.ts';

const MAX_BYTES = 64 * 1024;

/** What typed text may mean, the likeliest first: `12` is a number unless only a string will do. */
function readingsOf(text: string): unknown[] {
  if (/^-?\d+n$/.test(text)) return [BigInt(text.slice(0, -1)), text];
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'string' ? [value] : [value, text];
  } catch {
    return [text];
  }
}

/** Applies the `Edit` in a request's body. */
export async function applyEdit(
  request: IncomingMessage,
  graph: PlanGraph,
  session: RunSession,
): Promise<Result<unknown>> {
  if (!(Number(request.headers['content-length']) <= MAX_BYTES)) {
    return fail(
      'ResourceExhausted',
      `an edit needs a Content-Length of at most ${MAX_BYTES} bytes`,
    );
  }
  const { operator, name, text }: Partial<Edit> = Object(
    await json(request).catch(() => undefined),
  );
  const path = typeof operator === 'number' ? graph.operators[operator]?.path : undefined;
  if (path === undefined || typeof name !== 'string' || typeof text !== 'string') {
    return fail('InvalidArgument', "an edit is JSON with an operator's id, a name and a text");
  }
  const [likeliest, ...others] = readingsOf(text);
  const result = await session.updateParams(path, { [name]: likeliest });
  if (result.ok || result.error.code !== 'InvalidArgument' || others.length === 0) return result;
  const second = await session.updateParams(path, { [name]: others[0] });
  return second.ok ? second : result;
}
