import { latestWithin, ms, onClock, RealtimeClock, safeDefault, seconds, skip } from '@hsdk/graph';
import { expect, test, vi } from 'vitest';
import { every, Rig, when } from './fixtures/rig.ts';

const recent = latestWithin({ maxAge: ms(100) });
const watchdog = ({ speed }) =>
  when(onClock({ period: ms(10) }))
    .input(speed, recent)
    .onMissing(speed, safeDefault(-1));
const why = (_, { speed }) => ({ reason: speed.reason });

test('a watchdog whose sensor ends gives its safe default last', async () => {
  const rig = new Rig();
  const rows = rig.join('watchdog', { speed: rig.timed('stick', [0, 10]).out }, watchdog, why);
  await rig.run();
  expect(rows).toEqual([{ speed: 0 }, { speed: 10 }, { speed: -1, reason: 'EndOfStream' }]);
});

test('so does one whose run is drained', async () => {
  const rig = new Rig();
  const speed = rig.timed('stick', every(10, 1000)).out;
  const rows = rig.join('watchdog', { speed }, watchdog, why);
  expect((await rig.run({ duration: ms(45) })).state).toBe('requestedCompleted');
  expect(rows.slice(-2)).toEqual([{ speed: 40 }, { speed: -1, reason: 'EndOfStream' }]);
});

test('a stop does not wait for the next tick of a slow watchdog', async () => {
  const rig = new Rig(new RealtimeClock());
  const speed = rig.timed('stick', [0, 3_600_000]).out;
  const slow = (op) =>
    when(onClock({ period: seconds(3600) }))
      .input(op.speed, latestWithin({ maxAge: seconds(7200) }))
      .onMissing(op.speed, safeDefault(-1));
  const rows = rig.join('watchdog', { speed }, slow, why);
  const session = rig.start();
  await vi.waitUntil(() => rows.length > 0);
  session.requestStop({ drain: true });
  await session.wait();
  expect(rows.slice(1)).toEqual([{ speed: -1, reason: 'EndOfStream' }]);
});

test('one whose final tick was safe gets no other', async () => {
  const rig = new Rig();
  const speed = rig.timed('stick', [[-500, 20]]).out;
  const rows = rig.join('watchdog', { speed }, watchdog, why);
  await rig.run();
  expect(rows.map(({ reason }) => reason)).toEqual(['NeverSeen', 'NeverSeen', 'EndOfStream']);
});

test('a skip() on another input still applies to the last tick', async () => {
  const rig = new Rig();
  const sources = { speed: rig.timed('stick', [0]).out, pose: rig.timed('pose', [[-95, 0]]).out };
  const rows = rig.join('watchdog', sources, (op) =>
    watchdog(op).input(op.pose, recent).onMissing(op.pose, skip()),
  );
  await rig.run();
  expect(rows).toEqual([{ speed: 0, pose: -95 }]);
});
