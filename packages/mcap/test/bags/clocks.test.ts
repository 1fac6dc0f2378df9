import { PlaybackClock, seconds } from '@hsdk/graph';
import { openBag } from '@hsdk/mcap';
import { describe, expect, it } from 'vitest';
import { logged, newFile } from '../scratch.ts';
import { bagOf, play, thrownBy } from './play.ts';
import { count, headerAt, imu, layouts, message, writeBag } from './write.ts';

const T = 1_700_000_000_123_456_789n;
const MS = 1_000_000n;
const SECOND = 1000n * MS;
const DAY = 86_400n * SECOND;

/** Ten steps of 10 ms, each made into messages. */
const steps = (make) => Array.from({ length: 10 }, (_, n) => make(BigInt(n) * 10n * MS, n)).flat();
const stamped = (topic, logNs, stampNs, n = 0) =>
  imu(logNs, { header: headerAt(stampNs), orientation: { x: n } }, topic);
const tf = (logNs, stamps, topic = '/tf') =>
  message(topic, 'tf2_msgs/msg/TFMessage', logNs, {
    transforms: stamps.map((ns) => ({ header: headerAt(ns) })),
  });
const all = (bag) =>
  Object.fromEntries(bag.topics.map(({ name }) => [name.slice(1), bag.decoded(name)]));
const captured = (seen, key) => seen.filter((it) => it.key === key).map((it) => it.capturedNs);

it("plays a simulator's stamps with /tf, latched and unstamped topics", async () => {
  const bag = await bagOf([
    tf(T, [T - SECOND / 2n], '/tf_static'),
    ...steps((ns, n) => [
      stamped('/odom', T + ns, 900n * SECOND + ns),
      tf(T + ns, n === 4 ? [] : [900n * SECOND + ns, 1n]),
      count('/n', T + ns, n),
    ]),
  ]);
  const { seen, state } = await play(bag, all(bag));
  expect(state).toBe('completed');
  for (const key of ['odom', 'tf', 'n'])
    expect(captured(seen, key)).toEqual(steps((ns) => 900n * SECOND + ns));
  expect(captured(seen, 'tf_static')).toEqual([900n * SECOND]);
  expect(logged).toEqual([expect.stringMatching(/BAG_CLOCK_JUMP.*\/tf_static/s)]);
});

it('keeps unstamped topics with a simulator that runs at half speed', async () => {
  const bag = await bagOf(
    steps((ns, n) => [
      stamped('/a', T + ns * 10_000n, SECOND + ns * 5000n),
      count('/n', T + ns * 10_000n, n),
      ...(n > 5 ? [stamped('/late', T + ns * 10_000n, SECOND + ns * 5000n)] : []),
    ]),
  );
  const { seen } = await play(bag, all(bag));
  expect(captured(seen, 'n')).toEqual(steps((ns) => SECOND + ns * 5000n));
  expect(captured(seen, 'late')).toEqual(captured(seen, 'a').slice(6));
  expect(logged).toEqual([]);
});

it.each([6n * DAY, -400n * DAY])(
  'puts zero stamps on the clock of a topic that is %i ns behind',
  async (behind) => {
    const bag = await bagOf(
      steps((ns) => [stamped('/a', T + ns, 0n), stamped('/b', T + ns, T + ns - behind)]),
    );
    const { seen } = await play(bag, all(bag));
    expect(captured(seen, 'a')).toEqual(steps((ns) => T + ns - behind));
    expect(captured(seen, 'b')).toEqual(captured(seen, 'a'));
    expect(bag.info().topics.map((it) => it.offsetNs)).toEqual([null, Number(-behind)]);
  },
);

it('does not shift an unstamped topic by a latched one', async () => {
  const bag = await bagOf([
    stamped('/map', T, T - DAY),
    ...steps((ns, n) => count('/n', T + ns, n)),
  ]);
  expect(captured((await play(bag, all(bag))).seen, 'n')).toEqual(steps((ns) => T + ns));
});

it('refuses topics on different clocks by name, with advice that works', async () => {
  const bag = await bagOf(
    steps((ns) => [stamped('/a', T + ns, T + ns), stamped('/b', T + ns, T + ns - 6n * DAY)]),
  );
  const { error, seen } = await play(bag, all(bag));
  expect([error.token, seen]).toEqual(['BAG_CLOCKS_DIFFER', []]);
  expect(error.message).toMatch(/\/a is stamped at .* \/b is stamped 6 days before/);
  const timesOfB = async (time, options = {}) =>
    captured(
      (await play(bag, { a: bag.imu('/a'), b: bag.imu('/b', { time }) }, options)).seen,
      'b',
    );
  expect(await timesOfB(undefined, { time: 'log' })).toEqual(steps((ns) => T + ns));
  expect(await timesOfB('log')).toEqual(steps((ns) => T + ns));
  expect(await timesOfB('header')).toEqual(steps((ns) => T + ns - 6n * DAY));
});

it('warns of clocks that are seconds apart', async () => {
  const bag = await bagOf(
    steps((ns) => [stamped('/a', T + ns, T + ns), stamped('/b', T + ns, T + ns + 37n * SECOND)]),
  );
  expect((await play(bag, all(bag))).seen).toHaveLength(20);
  expect(logged).toEqual([expect.stringMatching(/BAG_CLOCKS_DIFFER.*37 s after/s)]);
});

describe.each([
  ['one chunk', {}],
  ['many chunks', { chunkSize: 1 }],
  ['no chunks', layouts.unchunked],
])('in %s', (_, layout) => {
  it('keeps messages that were logged at zero in their places', async () => {
    const isZero = (n) => n < 2 || n === 5 || n === 9;
    const bag = await bagOf(
      steps((ns, n) => stamped('/a', isZero(n) ? 0n : T + ns, T + ns)),
      layout,
    );
    expect(captured((await play(bag, all(bag))).seen, 'a')).toEqual(steps((ns) => T + ns));
    expect(Array.from(bag.read(), (it) => it.logTimeNs)).toEqual(
      steps((ns, n) => (isZero(n) ? 0n : T + ns)),
    );
    expect(bag.info()).toMatchObject({ startNs: T + 20n * MS, endNs: T + 80n * MS });
  });

  it.each([
    ['both clocks, forward', 200n * DAY, 200n * DAY],
    ['both clocks, back', -90n * DAY, -90n * DAY],
    ['both clocks, from 1970', T - 5n * SECOND, T - 5n * SECOND],
    ['the log times alone', 200n * DAY, 0n],
    ['the stamps alone', 0n, 200n * DAY],
  ])('closes up a jump of %s', async (_, logJump, stampJump) => {
    const bag = await bagOf(
      steps((ns, n) => [
        stamped('/a', T + ns - (n < 3 ? logJump : 0n), T + ns - (n < 3 ? stampJump : 0n), n),
        count('/n', T + ns - (n < 3 ? logJump : 0n), n),
      ]),
      layout,
    );
    const { seen, state } = await play(bag, all(bag), { clock: new PlaybackClock({ speed: 100 }) });
    expect(state).toBe('completed');
    expect(seen.map(({ data }) => data.data ?? data.orientation.x)).toEqual(
      steps((_, n) => [n, n]),
    );
    const times = captured(seen, 'a');
    expect(times).toEqual([...new Set(times)].sort((a, b) => Number(a - b)));
    for (const { capturedNs } of seen) expect(Math.abs(Number(capturedNs - T))).toBeLessThan(0.1e9);
    expect(times[9]).toBe(T + 90n * MS);
    expect(logged).toEqual([expect.stringContaining('BAG_CLOCK_JUMP')]);
  });

  it('reads and plays from a start to an end', async () => {
    const bag = await bagOf(
      steps((ns, n) => count('/n', T + ns, n)),
      layout,
    );
    const values = (range) => Array.from(bag.read(range), (it) => it.decode().data);
    expect(values({ start: seconds(0.02), end: seconds(0.05) })).toEqual([2, 3, 4]);
    expect(values({ start: T + 70n * MS + 1n })).toEqual([8, 9]);
    expect([values({ end: 0 }), values({ start: seconds(5) })]).toEqual([[], []]);
    const { seen } = await play(bag, all(bag), {
      start: seconds(0.08),
      end: Number.POSITIVE_INFINITY,
    });
    expect(seen.map((it) => it.nowNs - T)).toEqual([80n * MS, 90n * MS]);
  });
});

it('keeps a jump within maxGap, and tells of the wait', async () => {
  const stamps = [T, T + 200n * DAY];
  const path = await writeBag(
    newFile(),
    stamps.map((ns) => imu(ns)),
  );
  expect((await openBag(path)).info().clockJumps).toBe(1);
  const bag = await openBag(path, { maxGap: Number.POSITIVE_INFINITY });
  expect(captured((await play(bag, all(bag))).seen, 'imu')).toEqual(stamps);
  expect(logged).toEqual([expect.stringMatching(/gap of 200 days.*maxGap/)]);
});

it('refuses a range or a gap that cannot be', async () => {
  const bag = await bagOf([imu(T)]);
  for (const range of [{ start: -1 }, { end: '5s' }, { start: Number.NaN }, { start: 2, end: 1 }])
    expect((await thrownBy(() => [...bag.read(range)])).token).toBe('BAG_OPTION_INVALID');
  expect((await thrownBy(() => openBag(bag.files[0], { maxGap: 60 }))).token).toBe(
    'BAG_OPTION_INVALID',
  );
});
