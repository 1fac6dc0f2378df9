import type { Channels } from './channels.ts';
import type { ParameterTable } from './parameter-table.ts';
import { Level, type Viewer } from './viewer.ts';

/** Deeper JSON could overflow the stack wherever it goes next. */
const MAX_DEPTH = 64;

function isShallow(value: unknown, depth = MAX_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((it) => isShallow(it, depth - 1));
}

function parse(text: string): Record<string, unknown> {
  try {
    const request = Object(JSON.parse(text));
    if (isShallow(request)) return request;
  } catch {
    // The parser's message would quote the text, which may hold a secret.
  }
  throw new Error(`it is not JSON of at most ${MAX_DEPTH} levels`);
}

function execute(viewer: Viewer, text: string, channels: Channels, table: ParameterTable): void {
  const request = parse(text);
  const list = (field: string): unknown[] => {
    if (Array.isArray(request[field])) return request[field];
    throw new Error(`${request.op} needs the list ${field}`);
  };
  switch (request.op) {
    case 'subscribe':
      for (const { id, channelId } of list('subscriptions').map(Object))
        channels.subscribe(viewer, id, channelId);
      break;
    case 'unsubscribe':
      channels.unsubscribe(viewer, new Set(list('subscriptionIds')));
      break;
    case 'getParameters':
      table.get(viewer, list('parameterNames'), request.id);
      break;
    case 'setParameters':
      table.set(viewer, list('parameters'), request.id);
      break;
    case 'subscribeParameterUpdates':
      table.subscribe(viewer, list('parameterNames'));
      break;
    case 'unsubscribeParameterUpdates':
      table.unsubscribe(viewer, list('parameterNames'));
      break;
    default:
      throw new Error('this server has only subscriptions and parameters');
  }
}

/** Does what a viewer asks, or tells it why not. */
export function answer(
  viewer: Viewer,
  text: string,
  channels: Channels,
  table: ParameterTable,
): void {
  try {
    execute(viewer, text, channels, table);
  } catch (error) {
    viewer.tell(Level.Error, `A request was refused: ${(error as Error).message}.`);
  }
}
