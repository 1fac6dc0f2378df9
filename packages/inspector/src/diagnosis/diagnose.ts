import type { PlannedOperator } from '@hsdk/compile';
import { formatRoughDuration } from '@hsdk/diagnostics';
import { formatDuration } from '@hsdk/graph';
import type { Diagnosis } from '../live/protocol.ts';
import { LONG_CALL_NS } from '../live/readings.ts';
import { bottleneck } from './bottleneck.ts';
import { held } from './holding.ts';
import { late, losing } from './losses.ts';
import { emitsNothing, isActive, lately, type Rule, type RunState } from './run-state.ts';
import { lacking, skipping } from './selection.ts';
import { skewed } from './skew.ts';
import { starved } from './starvation.ts';

const failedOrPaused: Rule = ({ id }, run) => {
  const { now, problems, isOver } = run;
  const { state, failures } = now.operators[id];
  if (problems.some(({ severity, operator }) => severity === 'error' && operator === id)) {
    return { status: 'failed', text: 'It failed the run.', advice: 'Read its diagnostic.' };
  }
  if (isOver) return undefined;
  if (
    lately(run, ({ operators }) => operators[id].failures) > 0 ||
    (state === 'paused' && failures > 0)
  ) {
    const text = `Its compute() fails, and it is restarted. Failures so far: ${failures}.`;
    return { status: 'lossy', text, advice: 'Read its diagnostic.' };
  }
  if (state !== 'paused') return undefined;
  return {
    status: 'idle',
    text: 'It is paused, to start or restart.',
    advice: 'If this lasts, look for a start() or another startup hook that has not returned.',
  };
};

/** What can go wrong with an operator that runs. */
const troubles: readonly Rule[] = [skewed, lacking, losing, bottleneck, late];

function firstOf(rules: readonly Rule[], ...facts: Parameters<Rule>): Diagnosis | undefined {
  let diagnosis: Diagnosis | undefined;
  for (const rule of rules) diagnosis ??= rule(...facts);
  return diagnosis;
}

/** What went wrong, or why it never ran, is still worth knowing when the run is over. */
const ended: Rule = (operator, run, earlier) => {
  const { state, activations } = run.now.operators[operator.id];
  // A worker that was lost never says that its operators have stopped.
  if (state !== 'finished' && state !== 'stopped' && !run.isOver) return undefined;
  const ending = state === 'finished' ? 'It has finished' : 'It was stopped with the run';
  if (activations > 0) {
    // Its last activation may well lack an input, as the streams end one by one.
    const rules = [skipping, ...troubles.filter((it) => it !== lacking)];
    const found = run.isOver ? firstOf(rules, operator, run, earlier) : undefined;
    const trouble = found?.advice === undefined ? undefined : found;
    return { status: 'ended', ...trouble, text: `${ending}. ${trouble?.text ?? ''}`.trim() };
  }
  if (operator.trigger.kind === 'onTimer' && state === 'finished') {
    const advice = 'Call ctx.wakeAt() or ctx.wakeAfter() in its start().';
    return { status: 'ended', text: `${ending}, and never ran.`, advice };
  }
  const why = skipping(operator, run, earlier) ?? starved(operator, run, earlier);
  const text =
    `${ending}, and never ran. ${why?.text.replace(/^It is waiting: /, '') ?? ''}`.trim();
  return { ...why, status: why?.status === 'starved' ? 'starved' : 'ended', text };
};

const inLongCall: Rule = (operator, run) => {
  const { callNs } = run.now.operators[operator.id];
  const usualNs = run.computes[operator.id]?.p50Ns ?? 0;
  if (
    callNs < Math.max(LONG_CALL_NS, 2 * usualNs) ||
    (operator.outputs.length > 0 && !emitsNothing(run, operator))
  )
    return undefined;
  return {
    status: 'busy',
    text: `Its compute() has not returned for ${formatRoughDuration(callNs)}.`,
    advice: 'Check the device, file or promise that its compute() is waiting for.',
  };
};

const disconnected: Rule = ({ id }, { now }) => {
  if (now.operators[id].connected !== false) return undefined;
  const advice = 'Read its warnings, and check the device or the link.';
  return { status: 'disconnected', text: 'It is disconnected.', advice };
};

/** The first that applies gives the diagnosis. */
const rules: readonly Rule[] = [
  failedOrPaused,
  ended,
  disconnected,
  inLongCall,
  held,
  skipping,
  starved,
  ...troubles,
];

function untroubled(operator: PlannedOperator, run: RunState): Diagnosis {
  const { id, path, trigger, outputs } = operator;
  if (isActive(run, id) || run.now.operators[id].state === 'busy') {
    const isQuiet = outputs.length > 0 && emitsNothing(run, operator);
    const text = isQuiet ? 'It runs, but has emitted nothing lately.' : 'It is running.';
    return { status: 'running', text };
  }
  const waiting = (what: string, advice?: string): Diagnosis => ({
    status: 'idle',
    text: `It is waiting for ${what}.`,
    advice,
  });
  switch (trigger.kind) {
    case 'onClock':
      return waiting(
        `its next tick, which comes every ${formatDuration(trigger.periodNs)} of its clock`,
      );
    case 'onTimer':
      return waiting('the time that it gave to ctx.wakeAt() or ctx.wakeAfter()');
    case 'onNotified':
      return waiting(
        `a push into ${path}.${trigger.inbox}`,
        'Check the device or callback that pushes into its inbox.',
      );
    default:
      return waiting(
        'its turn on its thread',
        'Look for an operator on the same thread that is in a long compute().',
      );
  }
}

/** Says of each operator what it is doing, and if it waits, for what and what to do about it. */
export function diagnose(run: RunState): Diagnosis[] {
  const diagnoses: Diagnosis[] = [];
  // Ids are in topological order, so that each diagnosis can build on those upstream.
  for (const operator of run.graph.operators) {
    diagnoses.push(firstOf(rules, operator, run, diagnoses) ?? untroubled(operator, run));
  }
  return diagnoses;
}
