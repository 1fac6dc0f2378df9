import {
  createDiagnostic,
  defineTokens,
  describeThrown,
  findToken,
  formatDiagnostic,
  RuntimeError,
  tokenInfo,
} from '@hsdk/diagnostics';
import { expect, test } from 'vitest';

const entry = { severity: 'error', meaning: 'It sees nothing.', remedy: 'Wipe it.' } as const;
const tokens = defineTokens('lidar', { LIDAR_BLIND: entry });

test("an add-on's token serves in records and errors as the core's do", () => {
  expect(tokens).toEqual({ LIDAR_BLIND: 'LIDAR_BLIND' });
  expect(formatDiagnostic(createDiagnostic(tokens.LIDAR_BLIND))).toBe(
    'error LIDAR_BLIND\n  It sees nothing.\n  fix: Wipe it.',
  );
  const error = new RuntimeError('Failure', 'no echo', { token: tokens.LIDAR_BLIND });
  const detail = describeThrown(error);
  const record = createDiagnostic('RUNTIME_OPERATOR_CALLBACK_FAILED', { detail });
  expect(findToken(record.causeId)).toMatchObject({ token: 'LIDAR_BLIND', addOn: 'lidar' });
});

test('an id is made from the name, and so never changes', () => {
  expect(tokenInfo('LIDAR_BLIND')).toMatchObject({ id: 2048280457, phase: 'run' });
});

test('a second copy of an add-on may define its tokens again', () => {
  expect(defineTokens('lidar', { LIDAR_BLIND: entry })).toEqual(tokens);
});

test.each([
  ['sonar', { LIDAR_BLIND: entry }, 'lidar already uses that name'],
  ['sonar', { GRAPH_DIRECT_CYCLE: entry }, 'hsdk already uses that name'],
  ['@hsdk/x', { X: { ...entry, id: 1009 } }, 'its id, 1009, for GRAPH_DIRECT_CYCLE'],
  ['@hsdk/x', { X: { ...entry, id: 7 }, Y: { ...entry, id: 7 } }, 'its id, 7, for X'],
  ['sonar', { X: { ...entry, id: 3999 } }, 'leave out its id'],
  ['sonar', { 'deaf\n': entry }, 'capitals'],
  ['sonar', { X: { ...entry, severity: 'fatal' } }, 'severity'],
  ['sonar', { X: { ...entry, phase: 'build' } }, 'phase'],
  ['sonar', { X: { ...entry, remedy: '' } }, 'remedy'],
  ['sonar', { X: null }, 'severity'],
])('%s is refused %j, and none of its tokens is kept', (addOn, table, reason) => {
  expect(() => defineTokens(addOn, { SONAR_DEAF: entry, ...table })).toThrow(reason);
  expect(findToken('SONAR_DEAF')).toBeUndefined();
});

test('a saved record of an add-on that is not loaded can be shown', () => {
  const saved = { id: 3204, token: 'CSV_ROW_MALFORMED', severity: 'error', source: {} };
  expect(formatDiagnostic({ ...saved, detail: { message: 'Too few cells.' } })).toMatch(
    /Too few cells.\n.*hsdk explain CSV_ROW_MALFORMED/,
  );
});
