import { createHash } from 'node:crypto';
import { CompileError, compile } from '@hsdk/compile';
import { Graph, Operator, onReady, Param } from '@hsdk/graph';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { alone, at, chain, clocked, operator, relay, sink, source, tokensOf, when } from './rig.ts';

describe('a plan', () => {
  it('of an empty graph is fine', () => {
    const plan = compile(new Graph());
    expect(plan.requireNoErrors()).toBe(plan);
    expect(plan.graph()).toMatchObject({ operators: [], partitions: [{ id: 0, name: 'main' }] });
  });

  it('numbers operators in topological order, ties by path', () => {
    const graph = clocked();
    const [a, z] = [graph.op(sink(), 'a'), graph.op(source(), 'z')];
    graph.addFlow(graph.op(source(), 'm').out, a.in);
    graph.addFlow(z.out, graph.op(sink(), '__proto__').in);
    expect(
      compile(graph)
        .graph()
        .operators.map(({ path }) => path),
    ).toEqual(['m', 'a', 'z', '__proto__']);
  });

  it('is frozen, and outlives its graph', () => {
    const graph = chain([source(), relay(), sink()]);
    const plan = compile(graph);
    const json = plan.json();
    graph.op(sink(), 'late');
    graph.dispose();
    expect(plan.json()).toBe(json);
    expect(plan.digest()).toBe(createHash('sha256').update(json).digest('hex'));
    expect(() => plan.graph().operators[1].inputs.push(9)).toThrow(TypeError);
    expect(() => plan.diagnostics().push({})).toThrow(TypeError);
  });

  it('that is rejected lists every problem by operator, and throws them as one report', () => {
    const graph = new Graph('broken');
    graph.op(sink(), 'b');
    graph.op(source(undefined, 5), 'a');
    const plan = compile(graph);
    expect(tokensOf(plan)).toEqual(['TEMPORAL_CLOCK_UNDECLARED', 'TEMPORAL_INPUT_UNCONNECTED']);
    expect(() => plan.requireNoErrors()).toThrow(CompileError);
    expect(() => plan.requireNoErrors()).toThrow(
      /^2 errors in graph broken.*b\.in.*plan\.test\.ts.*fix:/s,
    );
    expect(new CompileError(plan.diagnostics()).diagnostics).toBe(plan.diagnostics());
    expect(plan.json()).not.toContain('plan.test.ts');
  });
});

describe('compile() throws', () => {
  it.each([
    [{ profile: 'strict' }, /profile must be one of standard/],
    [{ headroom: 0.5 }, /headroom/],
    [{ headroom: Number.NaN }, /headroom/],
    [{ slack: -1 }, /slack/],
    [{ directHandOff: 'no' }, /directHandOff/],
    [{ headRoom: 2 }, /did you mean 'headroom'/],
    [null, /be an object/],
  ])('for options %j', (options, message) => {
    const error = { code: 'InvalidArgument', message: expect.stringMatching(message) };
    expect(() => compile(new Graph(), options)).toThrow(expect.objectContaining(error));
  });

  it('for what is not a graph', () => {
    expect(() => compile(Graph)).toThrow(/needs a Graph, not a function/);
  });

  it("what the user's contract throws", () => {
    const mine = new RangeError('mine');
    const contract = () => {
      throw mine;
    };
    expect(() => alone(() => ({}), contract)).toThrow(mine);
  });
});

describe('parameters', () => {
  function planWith(value, options?) {
    const graph = clocked();
    const Tuned = operator(
      () => ({ gain: new Param(z.any(), options) }),
      () => when(onReady()),
    );
    graph.setParams(graph.op(Tuned, 'op'), { gain: value });
    return compile(graph);
  }
  const text = (value) => at(planWith(value), 'op').params[0].value;

  it('that are sensitive leave no trace, nor do arguments', () => {
    class Login extends Operator {
      compute() {}
    }
    const withArgument = (secret) => {
      const graph = clocked();
      graph.op(Login, 'login', { secret });
      return compile(graph).json();
    };
    expect(withArgument('one')).toBe(withArgument('two'));
    expect(planWith('one', { sensitive: true }).json()).toBe(
      planWith('two', { sensitive: true }).json(),
    );
    expect(planWith('one').digest()).not.toBe(planWith('two').digest());
  });

  it('have one text, whatever order their keys came in', () => {
    expect(text({ b: [1n, -0], a: 'x' })).toBe('{"a":"x","b":[1n,-0]}');
    expect(
      text(
        new Map([
          [2, 'b'],
          [1, new Set([4, 3])],
        ]),
      ),
    ).toBe('Map{1=>Set{3,4},2=>"b"}');
  });

  it('that differ have different texts', () => {
    const large = (last) => new Float32Array(1e4).fill(last, -1);
    const values = [
      1,
      '1',
      1n,
      null,
      undefined,
      Number.NaN,
      [],
      {},
      new Date(0),
      new Date(1),
      /a/,
      /b/,
      new Uint8Array([1]),
      new Int8Array([1]),
      large(1),
      large(2),
      [...large(1)],
      [...large(2)],
      new URL('a:b'),
      new URL('a:c'),
    ];
    expect(new Set(values.map(text)).size).toBe(values.length);
  });

  it('have a text whatever they hold', () => {
    const ring = new Map();
    ring.set('self', ring);
    expect(text(ring)).toBe('Map{"self"=>[cycle]}');
    class Touchy {
      constructor() {
        Object.defineProperty(this, 'field', { enumerable: true, get: () => JSON.parse('') });
      }
    }
    expect(text([new Touchy(), new Date(Number.NaN)])).toBe('[[unreadable],Date(null)]');
    let shared = [];
    for (let depth = 0; depth < 20_000; depth++) shared = [shared, shared];
    expect(text(shared).length).toBeLessThanOrEqual(1024);
  });
});
