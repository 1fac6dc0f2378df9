import { fail, failWith, OK, ok, RuntimeError, runtimeErrorMessage } from '@hsdk/diagnostics';
import { expect, test } from 'vitest';

test('a success unwraps to its value', () => {
  expect(ok(3)).toMatchObject({ ok: true, value: 3 });
  expect(ok(3).unwrap()).toBe(3);
  expect(OK.unwrap()).toBeUndefined();
});

test('a failure unwraps by throwing its error', () => {
  const error = new RuntimeError('Timeout', 'no frame in 2 s');
  expect(failWith(error).ok).toBe(false);
  expect(() => failWith(error).unwrap()).toThrow(error);
  expect(runtimeErrorMessage(fail('Timeout', 'no frame').error)).toBe('Timeout: no frame');
});

test('a failure with only a code is shared, frozen, and still explains itself', () => {
  expect(fail('Backpressured')).toBe(fail('Backpressured'));
  expect(Object.isFrozen(fail('Backpressured').error)).toBe(true);
  expect(fail('Backpressured').error.message).toContain('retry');
});

test('the message of an error with a token starts with it', () => {
  const error = new RuntimeError('InvalidArgument', 'a -> a', { token: 'GRAPH_DIRECT_CYCLE' });
  expect(error.message).toBe('GRAPH_DIRECT_CYCLE: a -> a');
});
