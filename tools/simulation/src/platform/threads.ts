import type { ExecutionPlan } from '@hsdk/compile';
import { type EventLoop, MAIN, type ThreadSet } from './event-loop.ts';
import {
  type Call,
  Secrets,
  type SlotBatch,
  type Thread,
  type ThreadOptions,
  type Threads,
  type WorkerConfig,
  WorkerPartition,
  withSlots,
} from './runtime.ts';

const LATENCIES_MS = [0, 0, 0, 0.01, 0.1, 1];

/** Delivers messages to a thread in the order of sending, each after a random delay. */
function channelTo<T>(loop: EventLoop, to: ThreadSet, onMessage: (it: T) => void): (it: T) => void {
  let atMs = 0;
  return (message) => {
    atMs = Math.max(atMs, loop.nowMs + loop.random.among(LATENCIES_MS));
    loop.post(to, atMs, () => onMessage(message));
    loop.mayPreempt();
  };
}

/** As a real worker does, except that it is given the caller's plan and so loads nothing. */
function spawn(loop: EventLoop, plan: ExecutionPlan, options: ThreadOptions): Thread {
  const sent = options.config as WorkerConfig;
  const config = { ...sent, shared: withSlots(sent.shared, options.attachments as SlotBatch[]) };
  const thread = MAIN << config.partition;
  const post = channelTo(loop, MAIN, options.onMessage);
  let worker: WorkerPartition;
  loop.post(thread, loop.nowMs, () => {
    const host = { secrets: new Secrets(), offsetMs: 0, post, flush: async () => {} };
    worker = new WorkerPartition(plan, config, host);
  });
  const send = channelTo(
    loop,
    thread,
    (call: Call) => void worker.handle(call).catch(options.onExit),
  );
  return { send, end: async () => {} };
}

/** Workers for one plan, on a virtual event loop. */
export function createThreads(loop: EventLoop, plan: ExecutionPlan): Threads {
  return { spawn: (options) => spawn(loop, plan, options), offsetMs: () => 0, canSend: () => true };
}
