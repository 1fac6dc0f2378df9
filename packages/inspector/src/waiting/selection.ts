import type { PlannedOperator } from '@hsdk/compile';
import { formatDuration, type MissingReason } from '@hsdk/graph';
import type { Entry, Verdict } from '../live/protocol.ts';
import { lately, type Rule, runsOf, type Scene } from './scene.ts';
import { describeSkew } from './skew.ts';
import { explainSilence, isSilent } from './supply.ts';
import { describeSelector } from './wording.ts';

const remedies: Partial<Record<MissingReason, string>> = {
  WindowTimeout:
    'Its samples come too late for the window: raise maxWait, or stamp both streams from one clock.',
  HistoryTooShort: 'Its queue had let that sample go: give its flow a larger queueDepth.',
};

/** Says why a candidate lacked an input, if it did. */
function explainMissing(
  { inputs }: PlannedOperator,
  { picks, outcome }: Entry,
  scene: Scene,
  earlier: readonly Verdict[],
): Omit<Verdict, 'status'> | undefined {
  const index = picks.findIndex(({ state, reason }, at) => {
    const { missing, flow, selector } = scene.graph.inputs[inputs[at]];
    if (selector?.kind === 'previous') return false;
    if (reason === undefined || state === 'reused' || state === 'notSelected') return false;
    return outcome === 'missing' ? missing.otherwise === 'skip' : flow !== null;
  });
  if (index < 0) return undefined;
  const input = scene.graph.inputs[inputs[index]];
  if (!input.selector || isSilent(scene, input)) return explainSilence(scene, input, earlier);
  const reason = picks[index].reason as MissingReason;
  const skew = describeSkew(scene, input);
  return {
    text: `${describeSelector(input.selector)} finds nothing on ${input.path} (${reason})${skew ? `; ${skew}` : ''}.`,
    advice: remedies[reason] ?? 'Stamp both streams from one clock, or widen the selector.',
  };
}

/** Candidates were made lately that did not run. */
export const skipping: Rule = (operator, scene, earlier) => {
  const { id, maxStartDelay } = operator;
  const skips = lately(scene, ({ operators }) => operators[id].skipped);
  const entry =
    skips > 0 &&
    scene
      .entriesOf(id)
      .findLast(({ outcome }) => ['missing', 'declined', 'expired'].includes(outcome));
  if (!entry) return undefined;
  const runs = runsOf(scene, id);
  const opening =
    runs > 0
      ? `It skips ${skips} of its last ${skips + runs} candidates:`
      : 'It skips every candidate:';
  const status = runs > 0 ? 'lossy' : 'starved';
  if (entry.outcome === 'declined') {
    const rule = operator.predicate === 'risingEdge' ? 'has not turned true' : 'is false';
    return { status: runs > 0 ? 'running' : 'idle', text: `${opening} its predicate ${rule}.` };
  }
  if (entry.outcome === 'expired') {
    return {
      status,
      text: `${opening} samples are over ${formatDuration(maxStartDelay?.limitNs ?? 0)} old when it gets to them.`,
      advice: 'Shorten the queues and computes upstream, or raise maxStartDelay.',
    };
  }
  const why = explainMissing(operator, entry, scene, earlier);
  return why && { ...why, status, text: `${opening} ${why.text}` };
};

/** It runs, but its last activation lacked an input. */
export const lacking: Rule = (operator, scene, earlier) => {
  const selects = operator.inputs.some((input) => scene.graph.inputs[input].selector !== null);
  const entry = selects && runsOf(scene, operator.id) > 0 && scene.entriesOf(operator.id).at(-1);
  const why = entry ? explainMissing(operator, entry, scene, earlier) : undefined;
  return why && { ...why, status: 'lossy', text: `It runs without an input: ${why.text}` };
};
