import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import type { PlanGraph } from '@hsdk/compile';
import { fail, hasHiddenUrl, type Result } from '@hsdk/diagnostics';
import { applyParamTexts } from '@hsdk/graph/add-on';
import { editParams, type RunSession } from '@hsdk/runtime';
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
  return applyParamTexts([[name, text]], (values) =>
    editParams(session, path, values, 'the inspector'),
  );
}
