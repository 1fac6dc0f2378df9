import type { PlannedInput } from '@hsdk/compile';
import { formatRoughDuration } from '@hsdk/diagnostics';
import { formatDuration } from '@hsdk/graph';
import type { Diagnosis } from '../live/protocol.ts';
import { outputInto } from '../timing/stamps.ts';
import { isActive, isFlowing, type Rule, type RunState } from './run-state.ts';
import { presentStamp } from './skew.ts';

/** Whether nothing has been sent to an input lately. */
export function isSilent(run: RunState, { id }: PlannedInput): boolean {
  const source = outputInto(run.graph, id);
  return !source || !isFlowing(run, source.id);
}

const statusPhrases: Record<Diagnosis['status'], string> = {
  running: 'runs, but emits nothing on the way here',
  lossy: 'runs, but emits nothing on the way here',
  bottleneck: 'runs, but emits nothing on the way here',
  disconnected: 'is disconnected',
  unknown: 'cannot be heard from',
  starved: 'gets samples that it cannot use',
  held: 'is held by a full queue',
  busy: 'has not returned from compute()',
  idle: 'is waiting',
  ended: 'has ended',
  failed: 'has failed',
};

/** Says why an input is silent, by the operator furthest upstream that the silence comes from. */
export function explainSilence(
  run: RunState,
  input: PlannedInput,
  earlier: readonly Diagnosis[],
): Omit<Diagnosis, 'status'> {
  const source = outputInto(run.graph, input.id);
  if (!source) return { text: `${input.path} is not connected.`, advice: 'Add a flow into it.' };
  const [newest] = run.stampsOn(input.id, 1);
  const silence = newest
    ? `has had no sample for ${formatRoughDuration((run.now.atMs - newest.atMs) * 1e6)}`
    : 'has never had a sample';
  const upstream = earlier.at(source.operator);
  // The producer of feedback comes later in the order.
  if (upstream === undefined) {
    return { text: `${input.path} ${silence}.`, advice: `Check when ${source.path} emits.` };
  }
  const passesOn = upstream.status === 'idle' || upstream.status === 'starved';
  const cause = (passesOn ? upstream.cause : undefined) ?? source.operator;
  const { path } = run.graph.operators[cause];
  const { status, advice } = earlier[cause];
  const isRunning = status === 'running' || status === 'lossy';
  return {
    text: `${input.path} ${silence}, because ${path} ${statusPhrases[status]}.`,
    advice: isRunning
      ? `Check when the compute() of ${path} emits.`
      : advice && `At ${path}: ${advice}`,
    cause,
  };
}

/** It has not run lately, for lack of the samples that make its candidates. */
export const starved: Rule = ({ id, trigger, inputs }, run, earlier) => {
  const { graph, now } = run;
  if (isActive(run, id)) return undefined;
  const ports = inputs.map((input) => graph.inputs[input]);
  const drivers = ports.filter(({ role, flow }) => role !== 'side' && flow !== null);
  const { state, awaited } = now.operators[id];
  const hasEnded = run.isOver || state === 'finished' || state === 'stopped';
  const lacked = hasEnded ? drivers.filter((it) => now.inputs[it.id].accepted === 0) : awaited;
  const silent = lacked.filter((it) => it.role !== 'side' && isSilent(run, it));
  if (silent.length > 0) {
    const { text, ...rest } = explainSilence(run, silent[0], earlier);
    const status = silent.length < drivers.length ? 'starved' : 'idle';
    return { status, text: `It is waiting: ${text}`, ...rest };
  }
  if (trigger.kind === 'onAligned') {
    const timeOf = (input: PlannedInput): number => presentStamp(run, input);
    const [behind, ...others] = drivers.sort((a, b) => timeOf(a) - timeOf(b));
    const ahead = others.at(-1) ?? behind;
    return {
      status: 'starved',
      text: `Nothing aligns within ${formatDuration(trigger.windowNs)}: ${ahead.path} is stamped ${formatRoughDuration(timeOf(ahead) - timeOf(behind))} ahead of ${behind.path}.`,
      advice: 'Stamp both streams from one clock, or widen the window.',
    };
  }
  if (trigger.kind !== 'onWindow' || now.inputs[trigger.anchor].queued === 0) return undefined;
  const sides = ports.filter(({ role }) => role === 'side').map(({ path }) => path);
  return {
    status: 'idle',
    text: `It is waiting, for up to ${formatDuration(trigger.maxWaitNs)}, until ${sides.join(' and ')} can cover the time of ${graph.inputs[trigger.anchor].path}.`,
    advice: 'Lower maxWait to run sooner with what has arrived.',
  };
};
