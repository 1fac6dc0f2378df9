import { inspect } from 'node:util';
import { Graph, Param } from '@hsdk/graph';
import { buildOperator } from '@hsdk/graph/backend';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { paramsOf, refused, refusedBy, smallGraph, withFields } from './support.ts';

const libraries = {
  zod: {
    gain: z.number().min(0),
    size: z.string().transform(Number).default(4),
    list: z.array(z.number()),
    token: z.string().refine(() => false, { error: (issue) => `bad ${issue.input}` }),
  },
  valibot: {
    gain: v.pipe(v.number(), v.minValue(0)),
    size: v.optional(v.pipe(v.string(), v.transform(Number)), '4'),
    list: v.array(v.number()),
    token: v.picklist(['a']),
  },
};

describe.each(Object.entries(libraries))('with %s', (_, schemas) => {
  const Tuned = withFields(() => ({
    gain: new Param(schemas.gain, { default: 1 }),
    size: new Param(schemas.size),
    list: new Param(schemas.list),
    token: new Param(schemas.token, { sensitive: true }),
  }));
  const graphOfOne = () => {
    const graph = new Graph('g');
    return [graph, graph.op(Tuned, 'op')];
  };
  const build = (graph) => buildOperator(graph.view().operators[0].blueprint, 'op').instance;

  test("the default is the option's or the schema's; with neither there is no value", () => {
    const instance = build(graphOfOne()[0]);
    expect([instance.gain.value, instance.size.value]).toEqual([1, 4]);
    expect(() => instance.list.value).toThrow('setParams');
  });

  test('values add up over calls, pass their schema once, and are frozen copies', () => {
    const [graph, op] = graphOfOne();
    const earlier = graph.view();
    const list = [1];
    graph.setParams(op, { gain: 2, size: '8' });
    graph.setParams(op, { list });
    list.push(2);
    const instance = build(graph);
    expect([instance.gain.value, instance.size.value, instance.list.value]).toEqual([2, 8, [1]]);
    expect(Object.isFrozen(instance.list.value)).toBe(true);
    expect(earlier.operators[0].blueprint.params.size).toBe(0);
  });

  test('one bad value refuses them all', () => {
    const [graph, op] = graphOfOne();
    const set = (values) => () => graph.setParams(op, values);
    refusedBy(graph, set({ size: '1', gain: -1 }), 'GRAPH_PARAMETER_INVALID', 'op.gain');
    refusedBy(graph, set({ size: '1', gian: 1 }), 'GRAPH_PARAMETER_UNKNOWN', "mean 'gain'");
    refusedBy(graph, set(new Map([['gain', 2]])), 'GRAPH_PARAMETER_INVALID');
    refusedBy(graph, () => graph.setParams(smallGraph().a, {}), 'GRAPH_HANDLE_INVALID');
    refused(() => new Param(schemas.gain, { default: -1 }), 'GRAPH_PARAMETER_INVALID');
    expect(paramsOf(graph)).toEqual({ op: {} });
  });

  test('a refused sensitive value is not shown', () => {
    const [graph, op] = graphOfOne();
    const set = () => graph.setParams(op, { token: 'hunter2' });
    expect(inspect(refused(set, 'GRAPH_PARAMETER_INVALID', 'op.token'))).not.toContain('hunter2');
  });
});

test('a schema that throws refuses the value, and does not show a sensitive one', () => {
  const url = v.pipe(
    v.string(),
    v.transform((text) => BigInt(text)),
  );
  expect(new Param(url).check('hunter2').problem).toContain('threw SyntaxError');
  expect(new Param(url, { sensitive: true }).check('hunter2').problem).not.toContain('hunter2');
});

test('an asynchronous schema is refused', () => {
  expect(new Param(z.number().refine(async () => true)).check(1).problem).toContain('asynchronous');
});

test('printing a parameter shows no value', () => {
  const param = new Param(z.string(), { default: 'hunter2', sensitive: true });
  expect(inspect(param, { depth: 2, showHidden: true })).not.toContain('hunter2');
});

test('a constructor may not read a parameter, which would see only its default', () => {
  const Eager = withFields(() => {
    const gain = new Param(z.number(), { default: 1 });
    return { gain, doubled: gain.value * 2 };
  });
  refused(() => new Graph('g').op(Eager, 'op'), 'GRAPH_OPERATOR_CLASS_INVALID', "'gain'");
});

test('a schema that converts its input invents no default', () => {
  for (const schema of [z.coerce.string(), z.coerce.boolean(), z.coerce.number()]) {
    expect(() => new Param(schema).value).toThrow('setParams');
  }
  expect(new Param(z.boolean().default(false)).value).toBe(false);
  expect(new Param(z.coerce.string().default('a')).value).toBe('a');
  expect(new Param(z.coerce.boolean(), { default: false }).value).toBe(false);
});
