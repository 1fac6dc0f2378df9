import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { t } from '@hsdk/graph';
import { ipc } from '@hsdk/ipc';
import { publish, subscribe } from '@hsdk/runtime/topics';
import { afterAll, it } from 'vitest';

const HSDK_IPC_DIR = mkdtempSync(join(tmpdir(), 'hsdk-'));
afterAll(() => rmSync(HSDK_IPC_DIR, { recursive: true }));

const at = (path) => fileURLToPath(new URL(path, import.meta.url));
const part = (name) => at(`../../../examples/distributed/src/${name}.ts`);

async function hsdk(args, input = '') {
  const child = spawn(process.execPath, [at('../bin/hsdk.js'), ...args], {
    env: { ...process.env, HSDK_IPC_DIR },
    timeout: 50_000,
  });
  Readable.from(input).pipe(child.stdin);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, stdout, stderr, lines: stdout.trimEnd().split('\n') };
}

it('lists the ipc topics that have a producer, and starts none', async ({ expect }) => {
  const topic = await publish('ipc://rover/speed', t.f64, {
    transports: [ipc({ directory: HSDK_IPC_DIR })],
  });
  writeFileSync(join(HSDK_IPC_DIR, `hsdk-${process.getuid()}`, 'stale.sock'), '');
  const sent = topic.send(1.5);
  const { code, stdout } = await hsdk(['topic', 'list', 'ipc']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^ipc:\/\/rover\/speed +f64 +1$/m);
  expect(stdout).not.toContain('stale');
  const echo = await hsdk(['topic', 'echo', 'ipc://rover/speed', '--blocking', '-n', '1']);
  expect(echo.stdout).toContain('1.5');
  await sent;
  await topic.close();
});

it('echoes what pub reads from its input, with no type given', async ({ expect }) => {
  const input = '\uFEFF{"id":"18446744073709551615","v":[1.5,"NaN"]}\r\n\r\n{"id":2,"v":[0,1]}';
  const [pub, echo] = await Promise.all([
    hsdk(['topic', 'pub', 'ipc://a', '--type', 'struct S{id:u64, v:f32[2]}'], input),
    hsdk(['topic', 'echo', 'ipc://a', '--json', '--blocking']),
  ]);
  expect([pub.code, echo.code]).toEqual([0, 0]);
  expect(echo.lines.map((line) => JSON.parse(line))).toEqual([
    {
      sequence: 0,
      epochNs: expect.stringMatching(/^\d{19}$/),
      data: { id: '18446744073709551615', v: [1.5, 'NaN'] },
    },
    { sequence: 1, epochNs: expect.any(String), data: { id: '2', v: [0, 1] } },
  ]);
});

it('takes lists and texts', async ({ expect }) => {
  const type = 'struct S{id:u64, label:text<=8}[<=2]';
  const lists = [[{ id: '1', label: 'grüße' }], []];
  const [pub, echo] = await Promise.all([
    hsdk(
      ['topic', 'pub', 'ipc://l', '--type', type],
      lists.map((it) => JSON.stringify(it)).join('\n'),
    ),
    hsdk(['topic', 'echo', 'ipc://l', '--json', '--blocking']),
  ]);
  expect([pub.code, echo.lines.map((line) => JSON.parse(line).data)]).toEqual([0, lists]);
});

it('leaves only what it has not printed to the next subscriber', async ({ expect }) => {
  const echo = (...flags) => hsdk(['topic', 'echo', 'ipc://b', '--json', '--blocking', ...flags]);
  const first = echo('--count', '1');
  async function* input() {
    yield '1\n';
    await first;
    yield '2\n';
  }
  const [pub, ...echoes] = await Promise.all([
    hsdk(['topic', 'pub', 'ipc://b', '--type', 'u8'], input()),
    first,
    first.then(() => echo()),
  ]);
  const printed = echoes.map(({ lines }) => lines.map((line) => JSON.parse(line).data));
  expect([pub.code, printed]).toEqual([0, [[1], [2]]]);
});

it('watches a topic without starting its producer', async ({ expect }) => {
  const options = { transports: [ipc({ directory: HSDK_IPC_DIR })], onWarning() {} };
  const topic = await publish('ipc://c', t.u8, options);
  const echo = hsdk(['topic', 'echo', 'ipc://c', '--json', '--count', '1']);
  const sending = topic.send(7).then(() => topic.end());
  await sleep(1500);
  expect(topic.stats().linked).toBe(false);
  const seen = [];
  for await (const { data } of await subscribe('ipc://c', t.u8, options)) seen.push(data);
  await sending;
  expect(seen).toEqual([7]);
  // On a loaded machine the command may have come too late for that stream.
  const late = await publish('ipc://c', t.u8, { ...options, queuePolicy: 'dropOldest' });
  while (!(await Promise.race([echo, sleep(20)]))) await late.send(7);
  await late.close();
  expect(await echo).toMatchObject({ code: 0, stdout: expect.stringContaining('"data":7') });
});

it('gives a pipeline its transport unasked, and counts its samples with hz', async ({ expect }) => {
  const [run, hz, echo] = await Promise.all([
    hsdk(['run', part('sensors')]),
    hsdk(['topic', 'hz', 'ipc://rover.odometry', '--json', '--blocking']),
    hsdk(['topic', 'echo', 'ipc://rover.range', '--blocking']),
  ]);
  expect([run.code, run.stdout]).toEqual([0, expect.stringMatching(/ipc:\/\/rover.odometry +200/)]);
  const spans = hz.lines.map((line) => JSON.parse(line)).filter(({ samples }) => samples > 0);
  expect([spans.reduce((sum, { samples }) => sum + samples, 0), spans[0].bytes]).toEqual([200, 8]);
  expect(echo.stderr).toContain('carries struct Reading{metres:f64}');
  expect(echo.lines[0]).toMatch(/^0 {2}\d{4}-.*\.\d{9}Z {2}\{"metres":10\}$/);
});

it('records a pipeline between two others, and replays it without them', async ({ expect }) => {
  const [file, args] = [join(HSDK_IPC_DIR, 'fusion.mcap'), ['--arg', 'prefix=ipc://taped']];
  const [, fusion, control] = await Promise.all([
    hsdk(['run', part('sensors'), ...args]),
    hsdk(['run', part('fusion'), ...args, '--record', file]),
    hsdk(['run', part('control'), ...args, '--quiet']),
  ]);
  expect([fusion.code, control.lines.length]).toEqual([0, 10]);
  const replay = await hsdk(['replay', file, part('fusion'), ...args]);
  expect([replay.code, replay.stdout]).toEqual([
    0,
    expect.stringMatching(/identical.* 10 samples/),
  ]);
});

it.skipIf(process.platform !== 'linux')(
  'says which frames cross in shared memory, and replays them',
  async ({ expect }) => {
    const [file, pipeline] = [join(HSDK_IPC_DIR, 'frames.mcap'), at('./pipelines/frames.js')];
    const [plan, camera, viewer] = await Promise.all([
      hsdk(['plan', pipeline, '--arg', 'end=camera']),
      hsdk(['run', pipeline, '--arg', 'end=camera']),
      hsdk(['run', pipeline, '--arg', 'end=viewer', '--record', file]),
    ]);
    expect(plan.stdout).toMatch(/ipc:\/\/frames .* shared memory\n/);
    for (const { stdout } of [camera, viewer]) expect(stdout).toMatch(/ipc:\/\/frames +5 +5\b/);
    const replay = await hsdk(['replay', file, pipeline, '--arg', 'end=viewer']);
    expect([replay.code, replay.stdout]).toEqual([0, expect.stringContaining('identical')]);
  },
);

it("checks a pipeline against its peers'", async ({ expect }) => {
  const { code, stdout } = await hsdk([
    'check',
    part('fusion'),
    '--peer',
    part('sensors'),
    '--peer',
    part('fusion'),
  ]);
  expect([code, stdout.match(/ENDPOINT_\w+/g)]).toEqual([1, ['ENDPOINT_EXPORT_DUPLICATE']]);
});

it.for([
  [['echo', 'imu'], 'is no topic'],
  [['pub', 'ipc://b', '300', '-t', 'u8'], 'the value is 300'],
  [['pub', 'ipc://b', '1', '-t', 'float'], 'names no payload type'],
])('refuses %j', async ([args, reason], { expect }) => {
  expect(await hsdk(['topic', ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(reason),
  });
});
