import { beforeAll, expect, test } from 'vitest';
import { replay } from '../dist/model/replay.js';
import { type Outcome, simulate } from '../dist/simulate.js';
import { loopCases } from '../dist/trial/cases.js';
import { Coverage } from '../dist/trial/coverage.js';
import { trial } from '../dist/trial/trial.js';

const coverage = new Coverage();
let outcome: Outcome;

beforeAll(async () => {
  outcome = await simulate(Number(process.env.HSDK_SEED ?? 1), 600, coverage);
}, 180_000);

test('random graphs run as the model says', () => {
  expect(outcome.failure ?? 'none').toBe('none');
  expect(outcome.cases).toBe(600);
});

test('the cases reach every trigger, selector, policy, drop and ending', () => {
  const wanted = `onAnyInput onEach onWindow onAligned onClock onTimer onNotified onReady
    exact latestWithin nearestWithin drainAll bracketedWindow reused defaulted absent
    overflow skipped superseded rolled unmatched expired reset unread Backpressured HistoryTooShort
    simulated manual playback threads restarts completed stopped failed TEMPORAL_HISTORY_TOO_SHORT`.split(
    /\s+/,
  );
  expect(wanted.filter((it) => !coverage.counts.has(it))).toEqual([]);
});

test('random graphs with feedback run as their model says', async () => {
  const reached = new Coverage();
  const { failure } = await simulate(Number(process.env.HSDK_SEED ?? 1), 200, reached, loopCases);
  expect(failure ?? 'none').toBe('none');
  const wanted = ['previous', 'threads', 'restarts', 'completed'];
  wanted.push('TEMPORAL_FEEDBACK_STALLED', 'TEMPORAL_FEEDBACK_OVERFLOW');
  expect(wanted.filter((it) => !reached.counts.has(it))).toEqual([]);
}, 180_000);

const source = {
  contract: { trigger: { kind: 'onTimer' }, inputs: [] },
  flows: [],
  outputs: [{}],
  schedule: [0, 100, 200].map((atMs) => ({ atMs, captureMs: atMs })),
  steps: [],
};
const selector = { kind: 'latestWithin', maxAgeMs: 500 };
const join = {
  contract: { trigger: { kind: 'onEach' }, inputs: [{}, { selector }] },
  flows: [{ from: [0, 0] }, { from: [0, 0] }],
  outputs: [],
  steps: [],
};
const timing = { seed: 1, stepMs: 0.002, preemptPercent: 0, stallPercent: 0 };
const graph = [source, join];
const joins = (run) => run.entries.filter((it) => it.operator === 1 && it.event.kind === 'compute');

test.each([
  [
    'an older pick',
    (run) => Object.assign(joins(run)[1].event.inputs[1], joins(run)[0].event.inputs[1]),
    /op1.in\[1\] shows/,
  ],
  [
    'a lost sample',
    (run) => run.entries.splice(run.entries.indexOf(joins(run)[1]), 2),
    /could run/,
  ],
  ['a wrong count', (run) => run.stats.inputs['op1.in[0]'].dropped.unread++, /accepted must be/],
  ['a hang', (run) => Object.assign(run, { state: 'running' }), /never ended/],
  [
    'a false failure',
    (run) => {
      const error = {
        token: 'TEMPORAL_HISTORY_TOO_SHORT',
        severity: 'error',
        source: { input: 1 },
      };
      Object.assign(run, { diagnostics: [error] });
    },
    /without cause/,
  ],
])('the model refuses a run with %s', async (_, spoil, message) => {
  const run = await trial({ graph, clock: 'simulated', timing, twin: { queued: true } });
  spoil(run);
  expect(() => replay(graph, 'simulated', run)).toThrow(message);
});
