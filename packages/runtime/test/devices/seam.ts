import { compile } from '@hsdk/compile';
import { setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import { loadGraph, runAsync } from '@hsdk/runtime';
import { expect, test } from 'vitest';
import { frameAt } from './pipeline.js';

setAutomaticDiagnosticLoggingEnabled(false);

const planOf = async (args) =>
  compile(await loadGraph(new URL('./pipeline.js', import.meta.url), args));
const framesUpTo = (count) => Array.from({ length: count }, (_, index) => frameAt(index));

/** Sends frames to a device and back. `frames` resolves if the receiver was ever started. */
export async function roundTrip(devices, args = {}) {
  const channel = new BroadcastChannel('frames');
  const frames = new Promise((resolve) => {
    channel.onmessage = ({ data }) => resolve(data);
  });
  const session = runAsync(await planOf(args), { devices });
  const state = await session.wait();
  const stats = session.stats();
  const ran = stats.operators.source.activations > 0;
  const outcome = { state, stats, records: session.diagnostics(), frames: ran && (await frames) };
  channel.close();
  return outcome;
}

/** What every device must do. `faultToken` is what it calls a write past a buffer's end. */
export function testDevice(spec, faultToken) {
  test('a slot that is lent again while work on it is queued spoils no frame', async () => {
    const { state, frames, stats } = await roundTrip([spec]);
    expect({ state, frames }).toEqual({ state: 'completed', frames: framesUpTo(40) });
    const { slots, available } = stats.outputs['up.out'].pool;
    expect(slots).toBeLessThan(20);
    expect(available).toBe(slots);
  });

  test('a worker opens its own, and takes frames from shared memory', async () => {
    const outcome = await roundTrip([spec], { onWorker: ['up', 'down'] });
    expect(outcome).toMatchObject({ state: 'completed', frames: framesUpTo(40) });
  });

  test('a tensor on it cannot cross threads', async () => {
    const plan = await planOf({ onWorker: ['down'] });
    expect(() => runAsync(plan, { devices: [spec] })).toThrow('PARTITION_PAYLOAD_LOCAL');
  });

  test.each([4, 40])('a fault in %i frames is a record on its operator', async (count) => {
    const { state, records, frames } = await roundTrip([spec], { count, fault: 'overruns' });
    expect(state).toBe('failed');
    expect(records).toMatchObject([{ token: faultToken, detail: { operatorPath: 'up' } }]);
    // No read after the fault passes for sound.
    expect(frames).toEqual(framesUpTo(Math.min(3, frames.length)));
  });

  test('a host tensor is refused on its output', async () => {
    const { records } = await roundTrip([spec], { fault: 'emits a host tensor' });
    expect(records[0].detail.mismatches).toEqual([
      { port: 'out', field: 'memory_kind', provided: 'host', required: 'gpu' },
    ]);
  });
}
