import { compile } from '@hsdk/compile';
import { formatDiagnostics } from '@hsdk/diagnostics';
import { Contract, Graph, Input, Operator, onReady, t } from '@hsdk/graph';
import { runAsync } from '@hsdk/runtime';
import { expect, test } from 'vitest';

class Once extends Operator {
  contract() {
    return new Contract().trigger(onReady()).completeAfter(1);
  }
  compute() {}
}

async function outcomeOf(graph) {
  const session = runAsync(compile(graph));
  const state = await session.wait();
  return state === 'failed' ? formatDiagnostics(session.diagnostics()) : state;
}

function holding(Class) {
  const graph = new Graph();
  graph.op(Class, 'a');
  return graph;
}

test('an async setup() that awaits nothing is accepted, whatever its text says', async () => {
  class Prompt extends Once {
    async setup() {
      this.note = 'we await nothing';
    }
  }
  expect(await outcomeOf(holding(Prompt))).toBe('completed');
});

test.each([
  async function awaiting() {
    await null;
  },
  async function declaringLate(spec) {
    await null;
    spec.on('start', () => {});
  },
  function chaining() {
    return Promise.resolve().then(() => {});
  },
  function neverEnding() {
    return new Promise(() => {});
  },
])('a setup() that goes on after it has returned fails the run (%#)', async (setup) => {
  class Late extends Once {}
  Late.prototype.setup = setup;
  expect(await outcomeOf(holding(Late))).toContain('GRAPH_DECLARATION_AWAITS: setup() of a awaits');
});

test('an error that an async setup() throws fails the run', async () => {
  class Failing extends Once {
    async setup() {
      throw new Error('no such model');
    }
  }
  expect(await outcomeOf(holding(Failing))).toContain('no such model');
});

test('a declaration after setup() or compose() has returned throws where it is made', () => {
  const kept = {};
  const graph = holding(
    class extends Once {
      setup(given) {
        kept.spec = given;
      }
    },
  );
  graph.embed(
    class extends Graph {
      compose() {
        kept.inner = this;
      }
    },
    'inner',
  );
  expect(() => kept.spec.input(new Input(t.f64), 'late')).toThrow('setup() of a awaits or goes on');
  expect(() => kept.inner.op(Once, 'late')).toThrow('compose() of inner awaits or goes on');
});

class Half extends Graph {
  async compose() {
    this.op(Once, 'early');
    this.op(Once, await 'late');
  }
}

test('half of a graph does not pass for the whole, be it the root or embedded', async () => {
  const parent = holding(Once);
  parent.embed(Half, 'half');
  expect(await outcomeOf(parent)).toContain('compose() of Half awaits');
  expect(await outcomeOf(new Half())).toContain('compose() of Half awaits');
});

test('a compose() that awaits before it adds anything is not run as an empty graph', () => {
  class Probing extends Graph {
    async compose() {
      this.op(Once, await 'late');
    }
  }
  expect(() => compile(new Probing())).toThrow('GRAPH_DECLARATION_AWAITS');
});

test('an async compose() that awaits nothing is accepted', async () => {
  class Prompt extends Graph {
    async compose() {
      this.op(Once, 'we await nothing');
    }
  }
  expect(await outcomeOf(new Prompt())).toBe('completed');
});
