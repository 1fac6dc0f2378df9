import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import type { PlanGraph } from '@hsdk/compile';
import { fail, hasHiddenUrl, type Result } from '@hsdk/diagnostics';
import { readingsOf } from '@hsdk/graph/add-on';
import type { RunSession } from '@hsdk/runtime';
import type { Edit } from '../live/protocol.ts';

const MAX_BYTES = 64 * 1024;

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
  if (hasHiddenUrl(text)) {
    return fail('InvalidArgument', 'the page shows only the start of a URL; type it whole');
  }
  // The page shows a bigint as `12n`, and so takes it back that way too.
  const [likeliest, ...others] = /^-?\d+n$/.test(text)
    ? [BigInt(text.slice(0, -1)), text]
    : readingsOf(text);
  const result = await session.updateParams(path, { [name]: likeliest });
  if (result.ok || result.error.code !== 'InvalidArgument') return result;
  for (const value of others) {
    const other = await session.updateParams(path, { [name]: value });
    if (other.ok) return other;
  }
  return result;
}
