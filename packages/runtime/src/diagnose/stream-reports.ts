import { formatDuration } from '@hsdk/graph';
import type { InputQueue } from '../edges/input-queue.ts';
import type { Node } from '../kernel/node.ts';

/** The queues that have been warned of, so that a cause which recurs per sample costs nothing. */
const warned = { jump: new WeakSet<InputQueue>(), short: new WeakSet<InputQueue>() };

function isFirst(queues: WeakSet<InputQueue>, queue: InputQueue): boolean {
  return !queues.has(queue) && Boolean(queues.add(queue));
}

/** Warns that an input's stamps stepped back so far that it let go of what it held. */
export function reportTimeJump(queue: InputQueue, stepNs: number): void {
  if (!isFirst(warned.jump, queue)) return;
  const { path, id } = queue.spec;
  const message = `The stamps on ${path} stepped back by ${formatDuration(stepNs)}, so it dropped what it held.`;
  queue.node.reportWith('TEMPORAL_TIME_JUMP', { source: { input: id }, detail: { message } });
}

/** Warns that a history had given up a sample which a candidate needed. */
export function reportShortHistory(queue: InputQueue, neededDepth: number): void {
  if (!isFirst(warned.short, queue)) return;
  const { path, id, depth } = queue.spec;
  const required = Math.max(neededDepth, depth + 1);
  queue.node.reportWith('TEMPORAL_HISTORY_TOO_SHORT', {
    source: { input: id },
    required,
    provided: depth,
    detail: {
      message: `${path} had given up a sample that was then needed; it takes a depth of about ${required}.`,
    },
  });
}

/** The first queue that holds an operator back. */
export function holdingQueue(node: Node): InputQueue | undefined {
  return node.hold.queues.find((queue) => queue.holds());
}

/** Warns that a source cannot keep its times. */
export function reportSourceHeld(source: Node, heldNs: number): void {
  const queue = holdingQueue(source);
  const where = queue ? `${queue.spec.path}, which is full at ${queue.spec.depth}` : 'a full queue';
  source.reportWith('RUNTIME_SOURCE_HELD', {
    related: queue && { operator: queue.node.plan.id, input: queue.spec.id },
    detail: { message: `${source.path} has been held for ${formatDuration(heldNs)} by ${where}.` },
  });
}
