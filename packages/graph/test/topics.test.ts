import { Graph, t } from '@hsdk/graph';
import { typeOfIdentity } from '@hsdk/graph/backend';
import { expect, it } from 'vitest';

it.each([
  'imu',
  'ipc://',
  'ipc://../up',
  'ipc://a b',
  'nats://host',
  'nats://host/a.*',
  'nats://host:99999/a',
  `ipc://${'a'.repeat(300)}`,
  7,
])('refuses the URI %s, and leaves the graph as it was', (uri) => {
  const graph = new Graph();
  expect(() => graph.importTopic(uri, t.f64)).toThrow('ENDPOINT_URI_INVALID');
  expect(graph.view().operators).toEqual([]);
});

it('refuses credentials in a URI without repeating them', () => {
  expect(() => new Graph().exportTopic('nats://me:hunter2@host/a', t.f64)).toThrow(
    /^ENDPOINT_URI_INVALID(?!.*hunter2)/,
  );
});

it('refuses a payload that cannot cross', () => {
  const huge = t.tensor({ dtype: 'u8', shape: [2 ** 30] });
  for (const type of [
    t.local('L'),
    t.tensor(),
    t.tensor({ dtype: 'u8', shape: [1], memory: 'gpu' }),
    huge,
  ]) {
    expect(() => new Graph().importTopic('ipc://a', type)).toThrow('ENDPOINT_PAYLOAD_UNSUPPORTED');
  }
  expect(new Graph().exportTopic('ipc://a', t.tensor()).direction).toBe('input');
});

it('reads every kind of identity back, and no other text', () => {
  const inner = t.struct('odd {name}', { 'a,"b"': t.array(t.array(t.i64, 2), 3), ok: t.bool });
  const tensors = [{}, { dtype: 'f32', shape: [] }, { dtype: 'u8', shape: [3, { max: 9 }] }].map(
    (spec) => t.tensor(spec),
  );
  for (const { identity } of [
    t.u8,
    t.string,
    t.message('A b'),
    t.struct('S', { list: t.array(inner, 2), x: t.f32 }),
    ...tensors,
  ]) {
    expect(typeOfIdentity(identity).identity).toBe(identity);
  }
  for (const text of [
    '',
    'u7',
    'u8[0]',
    'f64 ',
    'struct S{}',
    'local L',
    'struct S{a:'.repeat(9999),
  ]) {
    expect(() => typeOfIdentity(text)).toThrow('names no payload type');
  }
});

it.each(['struct A{b:u8,1:u16}', 'struct A{a:u8,a:u16}', 'tensor u8[1,,2]@host'])(
  'the identity %s, which would be read as another layout, is refused',
  (identity) => expect(() => typeOfIdentity(identity)).toThrow('GRAPH_PAYLOAD_TYPE_INVALID'),
);
