import { runInNewContext } from 'node:vm';
import {
  createDiagnostic,
  describeThrown,
  formatDiagnostic,
  RuntimeError,
} from '@hsdk/diagnostics';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const messages = ({ causes }) => causes.map(({ message }) => message);
const refuse = () => {
  throw new Error('no');
};

test('an error keeps its name, code, token, message and stack', () => {
  const thrown = new RuntimeError('Closed', 'gone', { token: 'RUNTIME_DEADLOCK' });
  const { name, code, token, message, stack } = thrown;
  expect(describeThrown(thrown)).toStrictEqual({
    error: { name, code, token, message, stack },
    causes: [],
  });
});

test("another library's token, which may be a secret, is not kept", () => {
  const thrown = Object.assign(new Error('denied'), { code: 401, token: 'abc' });
  expect(describeThrown(thrown).error).toMatchObject({ code: '401', message: 'denied' });
  expect(describeThrown(thrown).error).not.toHaveProperty('token');
});

test.each([
  [undefined, 'undefined'],
  [null, 'null'],
  ['unplugged', 'unplugged'],
  [7n, '7'],
  [Symbol('s'), 'Symbol(s)'],
  [{ status: 5n }, '{"status":"5n"}'],
  [Object.create(null), '{}'],
  [new Float32Array(1e6), '"[1000000 items]"'],
  [Buffer.alloc(1e6), '"[1000000 items]"'],
  [runInNewContext('new Error("other realm")'), 'other realm'],
])('value %# is described', (thrown, message) => {
  expect(describeThrown(thrown).error.message).toBe(message);
});

test('a getter that throws costs only its own field', () => {
  const thrown = Object.defineProperties(new Error('kept'), {
    stack: { get: refuse },
    cause: { get: refuse },
  });
  expect(describeThrown(thrown)).toEqual({ error: { name: 'Error', message: 'kept' }, causes: [] });
});

test('a proxy that allows nothing is described', () => {
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  for (const thrown of [revoked.proxy, new Proxy({}, { get: refuse, ownKeys: refuse })]) {
    expect(describeThrown(thrown).error.message).toBe('[unreadable value]');
    expect(messages(describeThrown({ errors: thrown, cause: thrown }))).toHaveLength(1);
  }
});

test('a cyclic cause is followed once', () => {
  const inner = new Error('inner');
  inner.cause = new Error('outer', { cause: inner });
  expect(messages(describeThrown(inner.cause))).toEqual(['inner']);
});

test('an endless chain is cut after four causes, and marked', () => {
  const link = (depth) => ({
    message: `${depth}`,
    get cause() {
      return link(depth + 1);
    },
  });
  expect(messages(describeThrown(link(0)))).toEqual(['1', '2', '3', '4']);
  expect(describeThrown(link(0)).truncated).toBe(true);
});

test('the members of an AggregateError are its causes', () => {
  const thrown = new AggregateError([new Error('a', { cause: 'c' }), 'b'], 'all failed');
  expect(messages(describeThrown(thrown))).toEqual(['a', 'b', 'c']);
});

test('anything thrown gives a record that clones and renders', () => {
  const everything = { withBigInt: true, withMap: true, withTypedArray: true, withDate: true };
  const anything = fc.anything({ ...everything, withNullPrototype: true, withBoxedValues: true });
  const keys = fc.constantFrom('name', 'code', 'message', 'stack', 'cause', 'errors', 'token');
  fc.assert(
    fc.property(fc.oneof(anything, fc.dictionary(keys, anything)), (thrown) => {
      const record = createDiagnostic('RUNTIME_DEADLOCK', { detail: describeThrown(thrown) });
      expect(structuredClone(record)).toEqual(record);
      expect(formatDiagnostic(record)).toContain('\n  error: ');
    }),
  );
});
