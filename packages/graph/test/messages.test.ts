import { ok } from '@hsdk/diagnostics';
import { t } from '@hsdk/graph';
import { decodePayload, encodePayload } from '@hsdk/graph/codec';
import { expect, test } from 'vitest';

const Message = t.message('M');

test.each([
  ['an array', () => [1], (it) => it.push(2)],
  ['an object in an array', () => [{ a: 1 }], (it) => it[0].a++],
  ['an object with no prototype', () => Object.create(null), (it) => Reflect.set(it, 'a', 1)],
  ['a typed array', () => Float32Array.of(1), (it) => it.fill(2)],
  ['a Buffer', () => Buffer.from('a'), (it) => it.fill(2)],
  ['an ArrayBuffer', () => new ArrayBuffer(1), (it) => new Uint8Array(it).fill(2)],
  ['a DataView', () => new DataView(new ArrayBuffer(4), 1, 2), (it) => it.setInt8(0, 2)],
  ['a Date', () => new Date(5), (it) => it.setTime(6)],
  ['a value in a Map', () => new Map([['a', [1]]]), (it) => it.get('a').push(2)],
  ['a key in a Map', () => new Map([[[1], 'a']]), (it) => [...it.keys()][0].push(2)],
  ['an item in a Set', () => new Set([[1]]), (it) => [...it][0].push(2)],
  ['a Result', () => ok([1]), (it) => it.unwrap().push(2)],
  ['a match', () => /(?<a>b)/.exec('b'), (it) => it.push('c')],
  [
    'a key named __proto__',
    () => JSON.parse('{"__proto__":{"a":[]}}'),
    (it) => Object.values(it)[0].a.push(1),
  ],
])('a message keeps %s as it was, and the sender may go on changing its own', (_, make, change) => {
  const own = make();
  const sent = Message.seal({ own });
  change(own);
  expect(sent.own).toStrictEqual(make());
  expect(sent.own).not.toStrictEqual(own);
});

test.each([
  ['emitted', (value) => Message.seal(value)],
  ['decoded', (value) => decodePayload(Message, encodePayload(Message, value))],
])('a message that was %s is frozen at every level', (_, pass) => {
  const got = pass({ list: [{ a: 1 }], map: new Map([['a', {}]]), bytes: Uint8Array.of(1) });
  const parts = [got, got.list, got.list[0], got.map.get('a')];
  expect(parts.map(Object.isFrozen)).toEqual([true, true, true, true]);
});

test('a message may hold itself, and be of any depth', () => {
  const loop = { items: [] };
  loop.items.push(loop);
  const sent = Message.seal(loop);
  expect(sent.items[0]).toBe(sent);
  let list = {};
  for (let depth = 0; depth < 20_000; depth++) list = { list };
  expect(Object.isFrozen(Message.seal(list).list)).toBe(true);
});

test("an instance of the sender's class keeps its private fields, and is frozen", () => {
  class Point {
    #x = 1;
    get x() {
      return this.#x;
    }
  }
  const { point } = Message.seal({ point: new Point() });
  expect([point.x, Object.isFrozen(point)]).toEqual([1, true]);
});

test('a local value is handed over as it is', () => {
  const value = { inner: {} };
  expect(t.local('L').seal(value)).toBe(value);
  expect(Object.isFrozen(value)).toBe(false);
});
