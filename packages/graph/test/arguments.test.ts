import * as path from 'node:path';
import { Graph, Inbox, Input, t } from '@hsdk/graph';
import { createTensor, TensorPool } from '@hsdk/tensor';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { refusedBy, smallGraph, withFields } from './support.ts';

const Keeper = withFields(() => ({}));

function kept(value) {
  const graph = new Graph('g');
  graph.op(Keeper, 'keeper', value);
  return graph.view().operators[0].blueprint.args[0];
}

test('plain objects and arrays are copied and frozen at every level', () => {
  const key = Symbol('key');
  const given = Object.freeze({ list: [{ n: 1 }], [key]: [1], onDone() {} });
  const copy = kept(given);
  given.list[0].n = 2;
  given[key].push(2);
  expect(copy).toEqual({ list: [{ n: 1 }], [key]: [1], onDone: given.onDone });
  expect([copy, copy.list, copy.list[0]].every(Object.isFrozen)).toBe(true);
  expect(Object.isFrozen(given.list)).toBe(false);
});

test('cycles, any depth, a __proto__ key and a null prototype survive the copy', () => {
  const cycle = { self: {} };
  cycle.self = cycle;
  const copy = kept(cycle);
  expect(copy.self).toBe(copy);
  expect(kept(Array.from({ length: 50_000 }).reduce((inner) => [inner], 0))).toHaveLength(1);
  const odd = kept(JSON.parse('{"__proto__":{"a":1}}'));
  expect([Object.keys(odd), odd.a]).toEqual([['__proto__'], undefined]);
  expect(Object.getPrototypeOf(kept(Object.create(null)))).toBe(null);
});

test('functions, instances, types, schemas and modules are shared', () => {
  const tensor = createTensor('u8', [1]);
  for (const it of [() => {}, new Map(), new Uint8Array(1), tensor, t.u8, v.number(), Math, path]) {
    expect(kept({ it }).it).toBe(it);
  }
});

test('ports, handles, loans and pooled tensors are refused, however deep', () => {
  const { graph, a, b, c } = smallGraph();
  const pool = new TensorPool({ dtype: 'u8', shape: [1] }, 2);
  const tensors = [pool.allocate().unwrap(), pool.publish(pool.allocate().unwrap())];
  const handles = [a, a.out, graph.addFlow(b.out, c.in)];
  for (const it of [new Input(t.u8), new Inbox({ capacity: 1 }), ...handles, ...tensors]) {
    const options = Object.freeze({ deep: [it], callback() {} });
    refusedBy(graph, () => graph.op(Keeper, 'x', options), 'GRAPH_OPERATOR_ARGUMENT_BORROWED');
  }
});

test('an attempt to change a copy is explained', () => {
  const hinted = expect.objectContaining({ hint: expect.stringContaining('frozen copies') });
  for (const change of [(it) => it.push(1), (it) => it.sort(), (it) => it.pop()]) {
    expect(() => new Graph('g').op(withFields(change), 'x', [2, 1])).toThrow(hinted);
  }
});
