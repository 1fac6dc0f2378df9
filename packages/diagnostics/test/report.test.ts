import {
  createDiagnostic,
  describeThrown,
  fail,
  formatDiagnostic,
  formatDiagnostics,
  RuntimeError,
  tokenInfo,
} from '@hsdk/diagnostics';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const view = {
  name: 'mapper',
  operators: [{ path: 'lidar' }, { path: 'place' }],
  inputs: [{ path: 'place.scan' }],
  outputs: [{ path: 'lidar.scan' }],
  flows: [{ output: 0, input: 0 }],
  partitions: [{ name: 'main' }],
  clocks: [{ name: 'default' }],
};
const token = 'RUNTIME_OPERATOR_CALLBACK_FAILED';
const headline = (init, names) =>
  formatDiagnostic(createDiagnostic(token, init), names).split('\n')[0].split(' at ')[1];

test('one message says what happened, to what, where, and what to do', () => {
  const record = createDiagnostic('RATE_QUEUE_DEPTH_BELOW_HARD_FLOOR', {
    source: { operator: 1, input: 0 },
    related: { output: 0 },
    required: 4,
    provided: 0,
    detail: { message: 'Too shallow.', location: { file: 'app.ts', line: 12, column: 7 } },
  });
  expect(formatDiagnostic(record, view).split('\n')).toEqual([
    'error RATE_QUEUE_DEPTH_BELOW_HARD_FLOOR at input place.scan',
    '  Too shallow.',
    '  other end: output lidar.scan',
    '  required: 4',
    '  provided: 0',
    '  declared at: app.ts:12:7',
    `  fix: ${tokenInfo(record.token).remedy}`,
  ]);
});

test.each([
  [{ operator: 0 }, 'operator lidar', 'operator #0'],
  [{ operator: 0, input: 0 }, 'operator lidar, input place.scan', 'operator #0, input #0'],
  [{ flow: 0 }, 'flow lidar.scan -> place.scan', 'flow #0'],
  [{ partition: 0, clock: 0 }, 'partition main, clock default', 'partition #0, clock #0'],
  [{ flow: 9 }, 'flow #9', 'flow #9'],
  [{}, undefined, undefined],
])('source %j is named with and without a view', (source, named, bare) => {
  expect(headline({ source }, view)).toBe(named);
  expect(headline({ source })).toBe(bare);
});

test('without a view the names in the detail are used', () => {
  const detail = { operatorPath: 'place', port: 'scan' };
  expect(headline({ source: { operator: 1, input: 0 }, detail })).toBe('input place.scan');
  expect(headline({ detail })).toBe('operator place, port scan');
});

test("a thrown error shows its causes and the user's frames, not ours", () => {
  const cause = Object.assign(new Error('no such device'), { code: 'ENOENT', stack: '' });
  const thrown = Object.assign(fail('Timeout', 'no scan').error, { cause });
  expect(thrown.stack).toContain('diagnostics/dist/');
  const detail = {
    ...describeThrown(thrown),
    operation: 'start',
    role: 'restoration',
    transactionId: 2,
  };
  const text = formatDiagnostic(createDiagnostic(token, { detail }));
  expect(text).toMatch(/\n {2}error: Timeout: no scan\n {4}at .*report\.test\.ts:\d+/);
  expect(text).toContain('caused by: Error [ENOENT]: no such device');
  expect(text).toContain('during: start, restoration, restart 2');
  expect(text).not.toMatch(/diagnostics\/dist|node:internal/);
});

test('frames of an installed hsdk are hidden, in any browser or system', () => {
  const stack = [
    '    at emit (C:\\app\\node_modules\\@hsdk\\graph\\dist\\output.js:1:1)',
    '    at Array.map (<anonymous>)',
    'sweep@https://app.example/node_modules/@hsdk/runtime/dist/sweep.js:1:1',
    'compute@https://app.example/lidar.js:3:9',
  ].join('\n');
  const text = formatDiagnostic(
    createDiagnostic(token, { detail: { error: { message: 'x', stack } } }),
  );
  expect(text).toContain('error: x\n    compute@https://app.example/lidar.js:3:9\n  fix:');
});

test("a refused tensor's mismatches and the underlying token's remedy are given", () => {
  const underlying = 'GRAPH_TENSOR_LAYOUT_EDGE_CONFLICT';
  const thrown = describeThrown(new RuntimeError('Incompatible', 'x', { token: underlying }));
  const mismatches = [{ port: 'frame', field: 'dtype', provided: 'u8', required: 'f32' }];
  const text = formatDiagnostic(createDiagnostic(token, { detail: { ...thrown, mismatches } }));
  expect(text).toContain('mismatch: dtype on frame is u8, but must be f32');
  expect(text).toContain(`fix: ${tokenInfo(underlying).remedy}`);
});

test('a report counts its records and puts errors first, otherwise in order', () => {
  const records = ['warning', 'error', 'error'].map((severity, clock) =>
    createDiagnostic(token, { severity, source: { clock: clock + 1 } }),
  );
  expect(formatDiagnostics(records, view).match(/^\S.*/gm)).toEqual([
    '2 errors and 1 warning in graph mapper',
    `error ${token} at clock #2`,
    `error ${token} at clock #3`,
    `warning ${token} at clock #1`,
  ]);
  expect(formatDiagnostics([])).toBe('');
});

test('a long report stops at 16384 bytes, and counts what it left out', () => {
  const record = createDiagnostic(token, { detail: { message: '\u0085'.repeat(1e4) } });
  const report = formatDiagnostics(Array(500).fill(record), { ...view, name: 'n'.repeat(1e5) });
  expect(Buffer.byteLength(report)).toBeLessThanOrEqual(16384);
  const shown = report.match(/^ {2}fix: /gm).length;
  expect(report).toContain(`truncated: ${500 - shown} errors not shown`);
});

test("users' text can neither add a line nor command the terminal", () => {
  const text = fc.string({ unit: fc.constantFrom(...'a\n\r\x1b\x9b\u2028\u202e'), minLength: 1 });
  const render = (name) => {
    const location = { file: name, line: 1 };
    const detail = { message: name, port: name, error: { name, message: name }, location };
    const record = createDiagnostic(token, { source: { operator: 0 }, provided: name, detail });
    return formatDiagnostics([record], { ...view, name, operators: [{ path: name }] }).split('\n');
  };
  fc.assert(
    fc.property(text, (name) => {
      expect(render(name)).toHaveLength(render('a').length);
      expect(render(name).join('')).toMatch(/^[ -~]*$/);
    }),
  );
});
