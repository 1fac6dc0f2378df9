import { serialSink, serialSource } from '@hsdk/devices';
import { formatDiagnostics } from '@hsdk/diagnostics';
import { t } from '@hsdk/graph';
import { ReadlineParser } from 'serialport';
import { describe, expect, test } from 'vitest';
import { needsProgram } from '../../../tools/checks/needs.ts';
import { FakeDevice, logged, reconnect, start, until } from './rig.ts';

const port = ({ path }) => ({ path, baudRate: 115_200, reconnect });
const source = (device, options = {}) =>
  serialSource(t.f64, {
    ...port(device),
    framing: () => new ReadlineParser(),
    decode: Number,
    ...options,
  });
const sink = (device, options = {}) =>
  serialSink(t.f64, { ...port(device), encode: (it) => `${it}\n`, ...options });

describe.skipIf(needsProgram('socat').missing)('on a pty', () => {
  test('a source outlasts a late start and an unplugging, and joins no halves of packets', async () => {
    const device = new FakeDevice();
    const run = await start(t.f64, { Source: source(device, { sendOnOpen: 'go;' }) });
    expect(logged('DEVICE_LOST')).toBe(1);
    await device.plug();
    await until(() => device.heard === 'go;');
    device.say('1\n2\n3');
    await until(() => run.values().length === 2);
    await device.unplug();
    await until(() => logged('DEVICE_LOST') === 2);
    await device.plug();
    await until(() => device.heard === 'go;go;');
    device.say('4\n');
    await until(() => run.values().length === 3);
    expect(run.values()).toEqual([1, 2, 4]);
    expect([logged('DEVICE_LOST'), logged('is back')]).toEqual([2, 2]);
    expect(run.counts('source')).toEqual({ corrupt: 0, ignored: 0, disconnects: 2 });
  });

  test('an unplugging in the middle of a flood is noticed', async () => {
    const device = await new FakeDevice().plug();
    const run = await start(t.f64, { Source: source(device) });
    device.say('1\n'.repeat(500_000));
    await until(() => run.values().length > 1000);
    await device.unplug();
    await until(() => logged('DEVICE_LOST') === 1);
    expect(run.session.state).toBe('running');
  });

  test('corrupt packets are counted and skipped, and so is one that never ends', async () => {
    const device = await new FakeDevice().plug();
    const decode = (line) => {
      if (line === 'throw') throw new Error('bad checksum');
      if (line === 'text') return line;
      return line.startsWith('#') ? undefined : Number(line);
    };
    const run = await start(t.f64, { Source: source(device, { decode, maxPacketBytes: 2000 }) });
    device.say('1\nthrow\n#note\nnoise\ntext\n2\n');
    await until(() => run.values().length === 2);
    expect(run.counts('source')).toMatchObject({ corrupt: 3, ignored: 1 });
    expect(logged('DEVICE_PACKET_CORRUPT')).toBe(1);
    device.say(`${'0'.repeat(4000)}\n3\n`);
    await until(() => run.values().length === 3);
    expect(run.values()).toEqual([1, 2, 3]);
    expect(run.counts('source').corrupt).toBe(4);
  });

  test('a source and a sink share a port, and the last word outlasts a stop', async () => {
    const device = await new FakeDevice().plug();
    const Sink = sink(device, { sendOnStop: 'halt' });
    const run = await start(t.f64, { Source: source(device), Sink });
    run.send(5);
    device.say('6\n');
    await until(() => device.heard === '5\n' && run.values()[0] === 6);
    run.session.requestStop();
    expect(await run.session.wait()).toBe('stopped');
    await until(() => device.heard === '5\nhalt');
    expect(logged('DEVICE_LOST')).toBe(0);
  });

  test('two speeds on one port are refused', async () => {
    const device = await new FakeDevice().plug();
    const Sink = sink(device, { baudRate: 9600 });
    const { session } = await start(t.f64, { Source: source(device), Sink });
    expect(await session.wait()).toBe('failed');
    expect(formatDiagnostics(session.diagnostics())).toContain('DEVICE_OPTION_INVALID');
  });

  test.each([
    ['drop', '3\n', 2],
    ['wait', '1\n2\n3\n', 0],
  ])("a sink whose device is away, with '%s'", async (whileAway, heard, lost) => {
    const device = new FakeDevice();
    const run = await start(t.f64, { Sink: sink(device, { whileAway }) });
    run.send(1);
    run.send(2);
    await until(() => run.counts('sink').lost === lost);
    await device.plug();
    await until(() => logged('is back'));
    run.send(3);
    await until(() => device.heard.endsWith('3\n'));
    expect([device.heard, run.session.stats().lost]).toEqual([heard, lost]);
  });

  test('a long write does not stop the reading, and one that is stuck does not hold up a stop', async () => {
    const device = await new FakeDevice().plug();
    const Sink = sink(device, { encode: () => new Uint8Array(2 ** 24) });
    const run = await start(t.f64, { Source: source(device), Sink });
    run.send(1);
    await until(() => device.heard.length > 0);
    device.say('7\n');
    await until(() => run.values()[0] === 7);
    device.socat.kill('SIGSTOP');
    run.send(2);
    await until(() => run.session.stats().operators.sink.state === 'busy');
    run.session.requestStop();
    expect(await run.session.wait()).toBe('stopped');
    expect(run.counts('sink').lost).toBe(1);
  });
});

test.each(['Source', 'Sink'])('a %s fails the run once its attempts are used up', async (kind) => {
  const make = kind === 'Source' ? source : sink;
  const options = {
    reconnect: { ...reconnect, attempts: 2 },
    ...(kind === 'Sink' && { whileAway: 'wait' }),
  };
  const { session, send } = await start(t.f64, { [kind]: make(new FakeDevice(), options) });
  send(1);
  expect(await session.wait()).toBe('failed');
  expect(formatDiagnostics(session.diagnostics())).toMatch(/DEVICE_UNAVAILABLE[\s\S]*ENOENT/);
});

test.each([
  [{ path: '' }, /path must be/],
  [{ baudRate: '9600' }, /baudRate must be an integer/],
  [{ baudrate: 9600 }, /did you mean 'baudRate'/],
  [{ parity: 'Even' }, /parity must be one of/],
  [{ framing: new ReadlineParser() }, /\(\) => new ReadlineParser/],
  [{ timeout: 500 }, /write ms\(500\)/],
  [{ reconnect: { attempts: -1 } }, /a count or Infinity/],
  [{ deviceClock: { bits: 32, tick: 1000 } }, /counter must be a function/],
  [{ deviceClock: { bits: 0, tick: 1000, counter: Number } }, /bits must be/],
])('a wrong option is refused at once: %#', (options, message) => {
  expect(() => source({ path: 'none' }, options)).toThrow(message);
});
