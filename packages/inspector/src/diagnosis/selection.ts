import type { PlannedOperator } from '@hsdk/compile';
import { formatDuration, type MissingReason } from '@hsdk/graph';
import type { Diagnosis, JournalEntry } from '../live/protocol.ts';
import { lately, type Rule, type RunState, runsOf } from './run-state.ts';
import { describeSkew } from './skew.ts';
import { explainSilence, isSilent } from './starvation.ts';
import { describeSelector } from './wording.ts';

const remedies: Partial<Record<MissingReason, string>> = {
  WindowTimeout:
    'Its samples come too late for the window: raise maxWait, or stamp both streams from one clock.',
  HistoryTooShort: 'Its queue had let that sample go: give its flow a larger queueDepth.',
};

/** Says why a candidate lacked an input, if it did. */
function explainMissing(
  { inputs }: PlannedOperator,
  { picks, outcome }: JournalEntry,
  run: RunState,
  earlier: readonly Diagnosis[],
): Omit<Diagnosis, 'status'> | undefined {
  const index = picks.findIndex(({ state, reason }, at) => {
    const { missing, flow, selector } = run.graph.inputs[inputs[at]];
    if (selector?.kind === 'previous') return false;
    if (reason === undefined || state === 'reused' || state === 'notSelected') return false;
    return outcome === 'missing' ? missing.otherwise === 'skip' : flow !== null;
  });
  if (index < 0) return undefined;
  const input = run.graph.inputs[inputs[index]];
  if (!input.selector || isSilent(run, input)) return explainSilence(run, input, earlier);
  const reason = picks[index].reason as MissingReason;
  const skew = describeSkew(run, input);
  return {
    text: `${describeSelector(input.selector)} finds nothing on ${input.path} (${reason})${skew ? `; ${skew}` : ''}.`,
    advice: remedies[reason] ?? 'Stamp both streams from one clock, or widen the selector.',
  };
}

/** Candidates were made lately that did not run. */
export const skipping: Rule = (operator, run, earlier) => {
  const { id, maxStartDelay } = operator;
  const skips = lately(run, ({ operators }) => operators[id].skipped);
  const entry =
    skips > 0 &&
    run
      .entriesOf(id)
      .findLast(({ outcome }) => ['missing', 'declined', 'expired'].includes(outcome));
  if (!entry) return undefined;
  const runs = runsOf(run, id);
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
  const why = explainMissing(operator, entry, run, earlier);
  return why && { ...why, status, text: `${opening} ${why.text}` };
};

/** It runs, but its last activation lacked an input. */
export const lacking: Rule = (operator, run, earlier) => {
  const selects = operator.inputs.some((input) => run.graph.inputs[input].selector !== null);
  const entry = selects && runsOf(run, operator.id) > 0 && run.entriesOf(operator.id).at(-1);
  const why = entry ? explainMissing(operator, entry, run, earlier) : undefined;
  return why && { ...why, status: 'lossy', text: `It runs without an input: ${why.text}` };
};
