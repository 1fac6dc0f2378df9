import { createDiagnostic, DiagnosticLog } from '@hsdk/diagnostics';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const warning = (operator, rest = {}) =>
  createDiagnostic('RUNTIME_SOURCE_HELD', { source: { operator }, ...rest });
const error = (operator, detail = {}) =>
  createDiagnostic('RUNTIME_OPERATOR_CALLBACK_FAILED', { source: { operator }, detail });
const isMarker = ({ token }) => token === 'DIAGNOSTICS_OVERFLOW';

test('a repeated warning is one record', () => {
  const log = new DiagnosticLog();
  expect(log.add(warning(0, { source: { operator: 0, input: 1 } }))).toBe(true);
  expect(log.add(warning(0, { source: { input: 1, operator: 0 }, provided: 9 }))).toBe(false);
  expect(log.add(warning(0))).toBe(true);
  expect(log.add(warning(0, { related: { input: 1 } }))).toBe(true);
  expect(log.records()).toHaveLength(3);
  expect(log.hasErrors).toBe(false);
});

test('the first error is primary, and later ones point to it', () => {
  const log = new DiagnosticLog();
  for (const record of [warning(0), error(1), error(2, { role: 'teardown' })]) log.add(record);
  expect(log.hasErrors).toBe(true);
  expect(log.records().map(({ detail }) => detail)).toEqual([
    undefined,
    { role: 'primary' },
    { role: 'teardown', primaryDiagnosticIndex: 1 },
  ]);
});

test('the first error keeps a role that it was given', () => {
  const log = new DiagnosticLog();
  log.add(error(0, { role: 'teardown' }));
  expect(log.records()[0].detail).toEqual({ role: 'teardown' });
});

test('a flood of warnings leaves room for the first error and both markers', () => {
  const log = new DiagnosticLog();
  for (let operator = 0; operator < 100; operator++) log.add(warning(operator));
  expect(log.hasErrors).toBe(false);
  for (let operator = 0; operator < 100; operator++) log.add(error(operator));
  expect(log.records().slice(13)).toMatchObject([
    { token: 'DIAGNOSTICS_OVERFLOW', severity: 'warning' },
    { source: { operator: 0 }, detail: { role: 'primary' } },
    { token: 'DIAGNOSTICS_OVERFLOW', severity: 'error', detail: { primaryDiagnosticIndex: 14 } },
  ]);
});

test('a record from another thread is frozen again', () => {
  const log = new DiagnosticLog();
  log.add(structuredClone(warning(0)));
  expect(Object.isFrozen(log.records()[0].source)).toBe(true);
});

test('any sequence stays within 16, grows only at the end, and marks what was lost', () => {
  const severities = fc.array(fc.nat(5), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(severities, (draws) => {
      const log = new DiagnosticLog();
      const given = draws.map((draw, index) => (draw === 0 ? error : warning)(index));
      for (const record of given) {
        const before = log.records();
        log.add(record);
        expect(before.every((kept, index) => log.records()[index] === kept)).toBe(true);
      }
      const kept = log.records();
      const lost = given.filter(
        (_, index) => !kept.some(({ source }) => source.operator === index),
      );
      const isError = ({ severity }) => severity === 'error';
      expect(kept.length).toBeLessThanOrEqual(16);
      expect(lost).not.toContain(given.find(isError));
      expect(kept.some(isMarker)).toBe(lost.length > 0);
      expect(kept.filter(isMarker).some(isError)).toBe(lost.some(isError));
    }),
  );
});
