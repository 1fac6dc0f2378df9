import { fail, OK } from '@hsdk/diagnostics';
import { ms, seconds } from '@hsdk/graph';
import {
  applyParamTexts,
  joinStamp,
  nsBetween,
  OptionChecker,
  SplitStamp,
} from '@hsdk/graph/add-on';
import { expect, test } from 'vitest';

const check = new OptionChecker('GRAPH_OPTION_INVALID');

test.each([
  ['integer', [0, 9], 9, '9', 'an integer from 0 to 9, not "9"'],
  ['number', [0, 1], 0.5, Number.NaN, 'a number from 0 to 1, not NaN'],
  ['text', [], 'a', ['a'], 'a non-empty string, not ["a"]'],
  ['text', [], 'a', '', 'a non-empty string, not ""'],
  ['function', [], Math.abs, null, 'a function, not null'],
  ['choice', [['fail', 'warn']], 'warn', undefined, "'fail' or 'warn', not undefined"],
  ['optionalChoice', [['a', 'even', 'odd']], undefined, 'Even', "did you mean 'even'?"],
  ['choice', [[1, 2]], 1, 'rtsp://me:secret@cam/a', 'not "rtsp://cam/…"'],
  ['duration', ['skew'], ms(-5), 5, 'write ms(5)'],
  ['wait', [], 0, seconds(100_000), 'at most a day'],
])('%s with %j allows %j, and refuses %j', (method, rest, good, bad, text) => {
  check[method]('it', good, ...rest);
  const error = { token: 'GRAPH_OPTION_INVALID', message: expect.stringContaining(text) };
  expect(() => check[method]('it', bad, ...rest)).toThrow(expect.objectContaining(error));
});

test.each([
  [1_700_000_000_999_999_999n, 2 ** 52 + 1],
  [2n ** 63n, -1],
  [-(2n ** 32n) - 1n, 2 ** 40],
])('a stamp that is set after %s is exact', (epoch, ns) => {
  const stamp = new SplitStamp();
  stamp.set(SplitStamp.of(epoch), ns);
  expect(joinStamp(stamp)).toBe(epoch + BigInt(ns));
  expect(nsBetween(SplitStamp.of(epoch), stamp)).toBe(ns);
});

test('a stamp stops at zero', () => {
  const stamp = new SplitStamp();
  stamp.set(SplitStamp.of(5n), -6);
  expect(joinStamp(stamp)).toBe(0n);
});

test('typed texts are tried until all suit, and else the first refusal is given', async () => {
  const texts = Object.entries({ name: '12', count: '12', id: '12n' });
  const suit = ({ name, count, id }) => name === '12' && count === 12 && id === 12n;
  expect(await applyParamTexts(texts, (it) => (suit(it) ? OK : fail('InvalidArgument')))).toBe(OK);
  const refused = await applyParamTexts(texts, (it) => fail('InvalidArgument', typeof it.name));
  expect(refused.error.message).toBe('number');
});
