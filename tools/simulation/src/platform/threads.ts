import type { ExecutionPlan } from '@hsdk/compile';
import { type EventLoop, MAIN, type ThreadSet } from './event-loop.ts';
import {
  type Briefing,
  type Call,
  Secrets,
  type SlotBatch,
  type Thread,
  type ThreadRequest,
  type Threads,
  WorkerPartition,
  withSlots,
} from './runtime.ts';

const LATENCIES_MS = [0, 0, 0, 0.01, 0.1, 1];

/** Delivers messages to a thread in the order of sending, each after a random delay. */
function channelTo<T>(loop: EventLoop, to: ThreadSet, hear: (it: T) => void): (it: T) => void {
  let atMs = 0;
  return (message) => {
    atMs = Math.max(atMs, loop.nowMs + loop.random.among(LATENCIES_MS));
    loop.post(to, atMs, () => hear(message));
    loop.mayPreempt();
  };
}

/** As a real worker does, except that it is given the caller's plan and so loads nothing. */
function spawn(loop: EventLoop, plan: ExecutionPlan, request: ThreadRequest): Thread {
  const sent = request.briefing as Briefing;
  const briefing = { ...sent, shared: withSlots(sent.shared, request.attachments as SlotBatch[]) };
  const thread = MAIN << briefing.partition;
  const tell = channelTo(loop, MAIN, request.heard);
  let side: WorkerPartition;
  loop.post(thread, loop.nowMs, () => {
    const host = { secrets: new Secrets(), offsetMs: 0, tell, flush: async () => {} };
    side = new WorkerPartition(plan, briefing, host);
  });
  const answer = async ({ id, method, args }: Call): Promise<void> => {
    tell({ kind: 'reply', id, value: await Reflect.apply(Reflect.get(side, method), side, args) });
  };
  const send = channelTo(loop, thread, (call: Call) => void answer(call).catch(request.lost));
  return { send, end: async () => {} };
}

/** Workers for one plan, on a virtual event loop. */
export function createThreads(loop: EventLoop, plan: ExecutionPlan): Threads {
  return { spawn: (request) => spawn(loop, plan, request), offsetMs: () => 0, canSend: () => true };
}
