import { compile } from '@hsdk/compile';
import { formatDiagnostics, setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import {
  Contract,
  Graph,
  Input,
  Operator,
  Output,
  onReady,
  Param,
  SimulatedClock,
  t,
} from '@hsdk/graph';
import { runAsync } from '@hsdk/runtime';
import { expect, test } from 'vitest';
import { schema } from './fixtures/rig.ts';

setAutomaticDiagnosticLoggingEnabled(false);

const anything = schema(() => true);

class Scale extends Operator {
  in = new Input(t.f64);
  out = new Output(t.f64);
  gain = new Param(anything, { default: 2 });
  compute() {
    return this.out.emit(this.in.receiveData().unwrap() * this.gain.value);
  }
}

/** Sends three samples through an operator, and gives what came out and the run's report. */
async function through(Class, params = {}) {
  const graph = new Graph('g', { defaultClock: new SimulatedClock() });
  const middle = graph.op(Class, 'm');
  const got = [];
  class Source extends Operator {
    out = new Output(middle.in.type);
    count = 0;
    contract = () => new Contract().trigger(onReady()).completeAfter(3);
    compute = () => this.out.emit(++this.count);
  }
  class Sink extends Operator {
    in = new Input(middle.out.type);
    compute = () => void got.push(this.in.receiveData().unwrap());
  }
  graph.addFlow(graph.op(Source, 'source').out, middle.in);
  graph.addFlow(middle.out, graph.op(Sink, 'sink').in);
  graph.setParams(middle, params);
  const session = runAsync(compile(graph));
  await session.wait();
  return { got, report: formatDiagnostics(session.diagnostics()) };
}

test.each([
  ['call its unwrap()', (it) => it.in.receiveData() * 2],
  ['read its .value', (it) => 2 * it.gain],
  ['a Result that was not unwrapped', (it) => it.in.receiveData()],
  ['a promise that was not awaited', async () => 1],
  ['a typed array of 4', () => new Float32Array(4)],
])('a wrong value is explained: %s', async (text, make) => {
  const { got, report } = await through(
    class extends Scale {
      compute = () => this.out.emit(make(this));
    },
  );
  expect(got).toEqual([]);
  expect(report).toContain(text);
});

test.each([t.f64, t.u32, t.message('In')])(
  "a port's own wrapper of $name as a message is copied",
  async (type) => {
    for (const make of [(port) => port.receiveData(), (port) => port.selectedSample().unwrap()]) {
      const { got } = await through(
        class extends Operator {
          in = new Input(type);
          out = new Output(t.message('Out'));
          compute = () => this.out.emit(make(this.in));
        },
      );
      expect(got.map((it) => it.value ?? it.data)).toEqual([1, 2, 3]);
    }
  },
);

test('ports and parameters that setup() assigns to fields are bound', async () => {
  class Late extends Operator {
    setup(spec) {
      this.in = new Input(t.f64);
      spec.input(this.in);
      this.out = new Output(t.f64);
      this.gain = new Param(anything, { default: 1 });
    }
    compute = Scale.prototype.compute;
  }
  expect((await through(Late, { gain: 10 })).got).toEqual([10, 20, 30]);
});

test('a value is never lost to a parameter that setup() replaces, or makes and reads', async () => {
  const making = (name) =>
    class extends Scale {
      setup() {
        this[name] = new Param(anything, { default: 1 });
        this.copy = this[name].value;
      }
    };
  await expect(through(making('gain'))).rejects.toThrow("two members named 'gain'");
  await expect(through(making('bias'), { bias: 2 })).rejects.toThrow("'bias' unread");
  expect((await through(making('bias'))).got).toEqual([2, 4, 6]);
});

test('a sensitive #private parameter is redacted', async () => {
  const { report } = await through(
    class extends Scale {
      #token = new Param(anything, { default: 'swordfish', sensitive: true });
      compute() {
        throw new Error(`bad token ${this.#token.value}`);
      }
    },
  );
  expect(report).toContain('bad token [redacted]');
});

test('parameter values given to op() are refused, unless a constructor takes them', () => {
  class Taking extends Scale {
    constructor(options = {}) {
      super();
      this.options = options;
    }
  }
  const graph = new Graph();
  expect(() => graph.op(class extends Scale {}, 'a', { gain: 3 })).toThrow(
    /GRAPH_OPERATOR_ARGUMENT_UNUSED.*'gain' with setParams/,
  );
  graph.op(class extends Taking {}, 'a', { gain: 3 });
});

test('a compute() that is a generator is refused', () => {
  class Yielding extends Scale {
    *compute() {}
  }
  expect(() => new Graph().op(Yielding, 'a')).toThrow('no generator');
});
