import { setImmediate } from 'node:timers/promises';
import {
  createDiagnostic,
  createLogger,
  formatDiagnostics,
  isAutomaticDiagnosticLoggingEnabled,
  logDiagnostics,
  setAutomaticDiagnosticLoggingEnabled,
  setLogSink,
} from '@hsdk/diagnostics';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const levels = ['trace', 'debug', 'info', 'warn', 'error', 'fatal'];
const sinkOf = (write) =>
  Object.fromEntries(levels.map((level) => [level, (...args) => write(level, ...args)]));
let lines = [];
let stderr = [];

beforeEach(() => {
  [lines, stderr] = [[], []];
  vi.stubEnv('HSDK_LOG_LEVEL', undefined);
  vi.spyOn(console, 'error').mockImplementation((line) => stderr.push(line));
  setLogSink(sinkOf((...line) => void lines.push(line)));
});

afterEach(() => {
  setAutomaticDiagnosticLoggingEnabled(true);
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test('the sink gets bindings and fields, then the message', () => {
  const log = createLogger({ operator: 'lidar' });
  const err = new Error('unplugged');
  log.info('open');
  log.warn({ dropped: 3 }, 'slow');
  log.error(err);
  expect(lines).toEqual([
    ['info', { operator: 'lidar' }, 'open'],
    ['warn', { operator: 'lidar', dropped: 3 }, 'slow'],
    ['error', { operator: 'lidar', err }, 'unplugged'],
  ]);
});

test.each([
  [undefined, 2],
  ['trace', 0],
  [' ERROR ', 4],
  ['warning', 3],
  ['silent', 6],
])('HSDK_LOG_LEVEL=%s sets the level', (setting, lowest) => {
  vi.stubEnv('HSDK_LOG_LEVEL', setting);
  for (const level of levels) createLogger({})[level]('x');
  expect(lines.map(([level]) => level)).toEqual(levels.slice(lowest));
});

test('an unknown level is explained once', () => {
  vi.stubEnv('HSDK_LOG_LEVEL', 'loud');
  createLogger({}).debug('hidden');
  createLogger({}).info('shown');
  expect(lines.map((line) => line[2])).toEqual([expect.stringContaining('"loud"'), 'shown']);
});

test('the default sink writes escaped text to stderr', () => {
  setLogSink(undefined);
  createLogger({ operator: 'a\nb' }).warn({ stamp: 1n, at: { x: 1 } }, '\x1b[2J\nnext');
  expect(stderr).toEqual(['[hsdk warn] \\u001b[2J\n  next operator=a\\nb stamp=1 at={"x":1}']);
});

test('the default sink says where a logged error arose', () => {
  setLogSink(undefined);
  createLogger({}).error(new TypeError('unplugged'), 'read failed');
  expect(stderr[0]).toMatch(/failed err="TypeError: unplugged"\n {4}at .*logging\.test\.ts/);
});

test('a sink that throws, rejects or lacks a method loses no line', async () => {
  const broken = () => {
    throw new Error('disk full');
  };
  for (const sink of [sinkOf(broken), sinkOf(async () => broken()), {}]) {
    setLogSink(sink);
    createLogger({}).error('kept');
  }
  await setImmediate();
  expect(stderr).toEqual(Array(3).fill('[hsdk error] kept'));
});

test('a plan is logged as one report, at the level of its worst record', () => {
  const graph = { name: 'g', operators: [{ path: 'lidar' }] };
  const warning = createDiagnostic('RUNTIME_SOURCE_HELD', { source: { operator: 0 } });
  const records = [warning, createDiagnostic('RUNTIME_DEADLOCK')];
  logDiagnostics({ diagnostics: () => records, graph: () => graph });
  logDiagnostics([warning]);
  logDiagnostics([]);
  expect(lines).toEqual([
    ['error', {}, formatDiagnostics(records, graph)],
    ['warn', {}, formatDiagnostics([warning])],
  ]);
});

test.each([
  [undefined, true, true],
  [undefined, false, false],
  ['ON', false, true],
  ['OFF', true, false],
])('automatic reports with the variable %s and the call %s: %s', (setting, call, enabled) => {
  vi.stubEnv('HSDK_AUTOMATIC_DIAGNOSTIC_LOGGING', setting);
  setAutomaticDiagnosticLoggingEnabled(call);
  expect(isAutomaticDiagnosticLoggingEnabled()).toBe(enabled);
});

test('logging works where there is no process', () => {
  vi.stubGlobal('process', undefined);
  createLogger({}).info('from a page');
  const enabled = isAutomaticDiagnosticLoggingEnabled();
  vi.unstubAllGlobals();
  expect([enabled, lines]).toEqual([true, [['info', {}, 'from a page']]]);
});
