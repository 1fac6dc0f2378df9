import type { PlannedOperator } from '@hsdk/compile';
import { formatDuration } from '@hsdk/graph';
import type { Verdict } from '../live/protocol.ts';
import { held } from './holding.ts';
import { losing } from './losses.ts';
import { isMute, type Rule, runsOf, type Scene } from './scene.ts';
import { lacking, skipping } from './selection.ts';
import { unsupplied } from './supply.ts';
import { about } from './wording.ts';

const LONG_CALL_NS = 1e9;

const outOfService: Rule = ({ id }, { now, problems }) => {
  const { state } = now.operators[id];
  if (problems.some(({ severity, operator }) => severity === 'error' && operator === id)) {
    return { status: 'failed', text: 'It failed the run.', advice: 'Read its diagnostic.' };
  }
  if (state !== 'paused') return undefined;
  return {
    status: 'idle',
    text: 'It is paused, to start or restart.',
    advice: 'If this lasts, look for a start() or another startup hook that has not returned.',
  };
};

/** Of an operator that never ran, the reason is still worth knowing when the run is over. */
const ended: Rule = (operator, scene, earlier) => {
  const { state, activations } = scene.now.operators[operator.id];
  if (state !== 'finished' && state !== 'stopped') return undefined;
  const ending = state === 'finished' ? 'It has finished' : 'It was stopped with the run';
  if (activations > 0) return { status: 'ended', text: `${ending}.` };
  if (operator.trigger.kind === 'onTimer' && state === 'finished') {
    const advice = 'Call ctx.wakeAt() or ctx.wakeAfter() in its start().';
    return { status: 'ended', text: `${ending}, and never ran.`, advice };
  }
  const why = skipping(operator, scene, earlier) ?? unsupplied(operator, scene, earlier);
  const text =
    `${ending}, and never ran. ${why?.text.replace(/^It is waiting: /, '') ?? ''}`.trim();
  return { ...why, status: why?.status === 'starved' ? 'starved' : 'ended', text };
};

const inLongCall: Rule = (operator, scene) => {
  const { callNs } = scene.now.operators[operator.id];
  if (callNs < LONG_CALL_NS || (operator.outputs.length > 0 && !isMute(scene, operator)))
    return undefined;
  return {
    status: 'busy',
    text: `Its compute() has not returned for ${about(callNs)}.`,
    advice: 'Check the device, file or promise that its compute() is waiting for.',
  };
};

/** The first that applies gives the verdict. */
const rules: readonly Rule[] = [
  outOfService,
  ended,
  inLongCall,
  held,
  skipping,
  unsupplied,
  lacking,
  losing,
];

function atEase(operator: PlannedOperator, scene: Scene): Verdict {
  const { id, path, trigger, outputs } = operator;
  if (runsOf(scene, id) > 0 || scene.now.operators[id].state === 'busy') {
    const isQuiet = outputs.length > 0 && isMute(scene, operator);
    const text = isQuiet ? 'It runs, but has emitted nothing lately.' : 'It is running.';
    return { status: 'running', text };
  }
  const waiting = (what: string, advice?: string): Verdict => ({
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
export function judge(scene: Scene): Verdict[] {
  const verdicts: Verdict[] = [];
  // Ids are in topological order, so that each verdict can build on those upstream.
  for (const operator of scene.graph.operators) {
    let verdict: Verdict | undefined;
    for (const rule of rules) verdict ??= rule(operator, scene, verdicts);
    verdicts.push(verdict ?? atEase(operator, scene));
  }
  return verdicts;
}
