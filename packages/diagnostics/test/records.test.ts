import { createDiagnostic, describeThrown, RuntimeError, tokenInfo } from '@hsdk/diagnostics';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const token = 'RUNTIME_OPERATOR_CALLBACK_FAILED';
const bytes = (value) => Buffer.byteLength(JSON.stringify(value));

test('a record takes its id and severity from the registry, and has no empty fields', () => {
  expect(createDiagnostic(token)).toStrictEqual({
    id: tokenInfo(token).id,
    token,
    severity: 'error',
    source: {},
  });
  expect(createDiagnostic('MAX_START_DELAY_MISS', { severity: 'error' }).severity).toBe('error');
});

test('a record is a deeply frozen copy', () => {
  const mismatch = { port: 'in', field: 'dtype', provided: 'u8', required: 'f32' };
  const record = createDiagnostic(token, { detail: { mismatches: [mismatch] } });
  mismatch.port = 'changed';
  const { source, detail } = record;
  expect(detail.mismatches[0].port).toBe('in');
  const parts = [record, source, detail, detail.mismatches, detail.mismatches[0]];
  expect(parts.every(Object.isFrozen)).toBe(true);
});

test('the token of a wrapped error becomes the causeId', () => {
  const cause = new RuntimeError('InvalidArgument', 'x', { token: 'GRAPH_HANDLE_INVALID' });
  const detail = describeThrown(new Error('outer', { cause }));
  expect(createDiagnostic(token, { detail }).causeId).toBe(tokenInfo('GRAPH_HANDLE_INVALID').id);
});

test('a fifth cause is left out, and that is marked', () => {
  const causes = ['a', 'b', 'c', 'd', 'e'].map((message) => ({ message }));
  expect(createDiagnostic(token, { detail: { causes } }).detail).toEqual({
    causes: causes.slice(0, 4),
    truncated: true,
  });
});

test("a huge message is cut, while names and the user's frames stay", () => {
  const thrown = describeThrown(new Error('é'.repeat(1e6)));
  const { detail } = createDiagnostic(token, { detail: { operatorPath: 'camera', ...thrown } });
  expect(bytes(detail)).toBeLessThanOrEqual(4096);
  expect(detail).toMatchObject({ operatorPath: 'camera', truncated: true });
  expect(detail.error.message).toMatch(/^é{500,}…\[truncated\]$/);
  expect(detail.error.stack).toContain('records.test.ts');
});

test('any detail fits in 4096 bytes, and is changed only if it did not', () => {
  const text = fc
    .tuple(fc.constantFrom('a', '\0', '😀', '"', '\ud800'), fc.constantFrom(0, 1, 30, 5000))
    .map(([character, count]) => character.repeat(count));
  const error = fc.record({
    name: text,
    code: text,
    token: fc.constant('RUNTIME_PARAMETER_BINDING_UNAVAILABLE'),
    message: text,
    stack: text.map((name) => `    at f${name} (a.js:1:1)`),
  });
  const mismatch = fc.record({ port: text, field: text, provided: text, required: text });
  const details = fc.record(
    {
      message: text,
      operatorPath: text,
      port: text,
      error,
      causes: fc.array(error, { maxLength: 4 }),
      mismatches: fc.array(mismatch),
      location: fc.record({ file: text, line: fc.nat() }),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(details, (given) => {
      const { detail } = createDiagnostic(token, { detail: given });
      expect(bytes(detail)).toBeLessThanOrEqual(4096);
      expect(detail.error?.token).toBe(given.error?.token);
      if (bytes(given) <= 4096) expect(detail).toEqual(given);
      else expect(detail.truncated).toBe(true);
    }),
  );
});
