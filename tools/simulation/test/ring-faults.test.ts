import { setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ThreadLink } from '../../../packages/runtime/dist/threads/link.js';
import { Outlet } from '../../../packages/runtime/dist/threads/rings/outlet.js';
import { RingReader, RingWriter } from '../../../packages/runtime/dist/threads/rings/ring.js';
import { TensorPayloads } from '../../../packages/runtime/dist/threads/rings/tensor-payloads.js';
import { WakeSignal } from '../../../packages/runtime/dist/threads/rings/wake-signal.js';
import { Fault } from '../dist/model/fault.js';
import { cases, hasThreads } from '../dist/trial/cases.js';
import { trial } from '../dist/trial/trial.js';

setAutomaticDiagnosticLoggingEnabled(false);

/** Replaces a method by `faulty(instance, original, ...args)`, and gives the call that undoes that. */
function wrap({ prototype }, name, faulty) {
  const original = prototype[name];
  expect(original).toBeTypeOf('function');
  prototype[name] = function (...args) {
    return faulty(this, original.bind(this), ...args);
  };
  return () => Object.assign(prototype, { [name]: original });
}

const faults = {
  'one credit too many': () => [wrap(RingReader, 'grant', (_, grant, limit) => grant(limit + 1))],
  'a record that is published before it is written': () => [
    wrap(Outlet, 'accept', ({ writer }, accept, ...args) => {
      writer.publish();
      writer.written--;
      accept(...args);
    }),
  ],
  'a thread that sleeps without a last look for news': () => {
    let armed = false;
    return [
      wrap(WakeSignal, 'arm', (_, arm) => {
        arm();
        armed = true;
      }),
      wrap(ThreadLink, 'hasUpdates', (_, hasUpdates) => {
        const skips = armed;
        armed = false;
        return !skips && hasUpdates();
      }),
    ];
  },
  'credit that wakes nobody': () => [wrap(RingWriter, 'setHeld', () => {})],
  'a skipped record': () => [
    wrap(RingWriter, 'publish', (writer, publish) => {
      if (writer.written !== 2 || writer.skipped) publish();
      else writer.skipped = true;
    }),
  ],
  'a close that is seen before the last sample': () => [
    wrap(RingReader, 'isDrained', (reader, isDrained) => {
      // It looks for samples first and for the close second, where the other order is right.
      if (reader.unread() !== 0) return false;
      reader.unread = () => 0;
      const spent = isDrained();
      delete reader.unread;
      return spent;
    }),
  ],
  "a tensor's hold that is not dropped": () => [wrap(TensorPayloads, 'discard', () => {})],
  'a tensor that is not held in the ring': () => [
    wrap(TensorPayloads, 'discard', () => {}),
    wrap(TensorPayloads, 'write', (_, write, at, slot) => {
      write(at, slot);
      slot.owner.drop(slot);
    }),
  ],
};

/** A source on a worker, and its reader. A race needs one interleaving of many, which this tries quickly. */
function onOneRing(seed) {
  const contract = { trigger: { kind: 'onReady' }, inputs: [], completeAfter: 1 + (seed % 3) };
  const source = { contract, flows: [], outputs: [{}], steps: [], partition: 'a' };
  const flows = [{ from: [0, 0], queueDepth: 2 }];
  const sink = {
    contract: { trigger: { kind: 'onEach' }, inputs: [{}] },
    flows,
    outputs: [],
    steps: [],
  };
  const timing = { seed, stepMs: 0.005, preemptPercent: 20, stallPercent: 10 };
  return { graph: [source, sink], clock: 'playback', timing, twin: { queued: false } };
}

const random = fc.sample(cases, { seed: 1, numRuns: 100 }).filter(hasThreads);
const threaded = [...random, ...Array.from({ length: 2000 }, (_, seed) => onOneRing(seed))];

async function firstToFail() {
  for (const it of threaded) {
    const error = await trial(it).then(
      () => undefined,
      (thrown) => thrown,
    );
    if (error) return { failing: it, error };
  }
  return {};
}

test.each(Object.entries(faults))('the simulation catches %s', async (_, plant) => {
  const undo = plant();
  const { failing, error } = await firstToFail().finally(() => undo.map((it) => it()));
  expect(error).toBeInstanceOf(Fault);
  await expect(trial(failing)).resolves.toBeDefined();
});

test('a case gives the same interleaving each time, and another with another seed', async () => {
  const logOf = async (it) => JSON.stringify((await trial(it)).entries);
  let changed = 0;
  for (const it of threaded.slice(0, 10)) {
    const log = await logOf(it);
    expect(await logOf(it)).toBe(log);
    const timing = { ...it.timing, seed: it.timing.seed + 1 };
    if ((await logOf({ ...it, timing })) !== log) changed++;
  }
  expect(changed).toBeGreaterThan(5);
});
