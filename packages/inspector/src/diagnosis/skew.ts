import type { PlannedInput } from '@hsdk/compile';
import { formatRoughDuration } from '@hsdk/diagnostics';
import type { Diagnosis } from '../live/protocol.ts';
import { isActive, lately, type Rule, type RunState } from './run-state.ts';

/** A smaller difference between two streams' stamps may be no more than their threads' delays. */
const MIN_SKEW_NS = 50e6;
const STAMPS = 16;

/** How far an operator's clock moves in a millisecond of wall time; 0 if the two are unrelated. */
function nsPerMs({ graph }: RunState, operator: number): number {
  const { kind, speed } = graph.clocks[graph.operators[operator].clock ?? -1] ?? {};
  return kind === 'realtime' || kind === 'playback' ? (speed ?? 1) * 1e6 : 0;
}

/** What a sample sent to this input at this moment would be stamped; -Infinity if it has had none. */
export function presentStamp(run: RunState, { id, operator }: PlannedInput): number {
  const pace = nsPerMs(run, operator);
  const stamps = run.stampsOn(id, pace === 0 ? 1 : STAMPS);
  // The sample that was emitted with the least delay tells best.
  return Math.max(...stamps.map((it) => it.captureTime + (run.now.atMs - it.atMs) * pace));
}

/** How far a side input's stamps are ahead of what makes its operator's candidates, and what that is. */
function skewOf(run: RunState, side: PlannedInput): { ns: number; from: string } {
  const { graph, now } = run;
  const { id, inputs, path } = graph.operators[side.operator];
  const driver = inputs.map((it) => graph.inputs[it]).find(({ role }) => role !== 'side');
  const stamp = presentStamp(run, side);
  if (driver) return { ns: stamp - presentStamp(run, driver), from: driver.path };
  const { time = Number.NaN, outcome } = run.entriesOf(id).at(-1) ?? {};
  const hasRun = outcome === 'ran' || outcome === 'degraded';
  const sinceNs = hasRun ? (now.atMs - run.lastRunAtMs(id)) * nsPerMs(run, id) : 0;
  return { ns: stamp - time - sinceNs, from: `the clock of ${path}` };
}

/** Names a side input, what its stamps differ from, and by how much; undefined if they agree. */
export function describeSkew(run: RunState, side: PlannedInput): string | undefined {
  const { ns, from } = skewOf(run, side);
  if (!Number.isFinite(ns) || Math.abs(ns) < MIN_SKEW_NS) return undefined;
  return `${side.path} is stamped ${formatRoughDuration(Math.abs(ns))} ${ns < 0 ? 'behind' : 'ahead of'} ${from}`;
}

/** Whether a side input's samples lie untaken, and in the future of its operator's candidates. */
function isOutOfReach(run: RunState, { id, operator }: PlannedInput): boolean {
  if (lately(run, ({ inputs }) => inputs[id].delivered) > 0) return false;
  if (!run.isOver && run.before.inputs[id].queued === 0) return false;
  const [newest] = run.stampsOn(id, 1);
  return newest?.captureTime > (run.entriesOf(operator).at(-1)?.time ?? Number.NaN);
}

/** Says so if a side input is of no use because its stamps are from another clock. */
export function explainSkew(
  run: RunState,
  side: PlannedInput,
): Omit<Diagnosis, 'status'> | undefined {
  const { role, selector, operator } = side;
  if (role !== 'side' || selector?.kind === 'previous') return undefined;
  const skew = describeSkew(run, side);
  if (skew === undefined) return undefined;
  const { ns } = skewOf(run, side);
  const { trigger } = run.graph.operators[operator];
  const advice = 'Stamp both from one clock, or correct the offset with timeOffset().';
  if (ns > 0 && isOutOfReach(run, side)) {
    return { text: `${skew}, so none of its samples is taken.`, advice };
  }
  // Off the wall clock, a stream that has ended early cannot be told from one that is behind.
  if (run.isOver && nsPerMs(run, operator) === 0) return undefined;
  if (trigger.kind !== 'onWindow' || -ns <= trigger.maxWaitNs) return undefined;
  return {
    text: `${skew}, so each window of ${formatRoughDuration(trigger.maxWaitNs)} ends without its samples.`,
    advice: `${advice} If they really come that late, raise maxWait.`,
  };
}

/** It runs, but the stamps of a side input make that useless. */
export const skewed: Rule = ({ id, inputs }, run) => {
  if (!isActive(run, id)) return undefined;
  const [why] = inputs.flatMap((input) => explainSkew(run, run.graph.inputs[input]) ?? []);
  return why && { ...why, status: 'lossy' };
};
