import { setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import {
  Contract,
  drainAll,
  Input,
  latestWithin,
  ms,
  Operator,
  Output,
  onClock,
  onEach,
  onReady,
  Param,
  safeDefault,
  t,
} from '@hsdk/graph';
import { createTensor } from '@hsdk/tensor';
import { runOperator } from '@hsdk/testing';
import { expect, test } from 'vitest';

setAutomaticDiagnosticLoggingEnabled(false);
const anything = { '~standard': { version: 1, vendor: 'test', validate: (value) => ({ value }) } };

class Scale extends Operator {
  value = new Input(t.f64);
  gain = new Input(t.f64, { optional: true });
  scaled = new Output(t.f64);
  bias = new Param(anything, { default: 0 });
  constructor(offset = 0) {
    super();
    this.offset = offset;
  }
  contract() {
    return new Contract()
      .trigger(onEach(this.value))
      .input(this.gain, latestWithin({ maxAge: ms(10) }))
      .onMissing(this.gain, safeDefault(1));
  }
  compute() {
    const product = this.value.receiveData().unwrap() * this.gain.receiveData().unwrap();
    return this.scaled.emit(product + this.offset + this.bias.value);
  }
}

test('a port that the run cannot see is explained', async () => {
  class Hidden extends Operator {
    in = new Input(t.f64);
    #out = new Output(t.f64);
    compute() {
      return this.#out.emit(1);
    }
  }
  await expect(runOperator(Hidden, { inputs: { in: [[0, 1]] } })).rejects.toThrow('#private');
});

test('gives what an operator was given and what it emitted', async () => {
  const { activations, outputs, values, state } = await runOperator(Scale, {
    inputs: {
      value: [
        [ms(50), 4],
        [ms(7), 3, ms(5)],
      ],
      gain: [[0, 2]],
    },
  });
  expect([state, values.scaled]).toEqual(['completed', [6, 4]]);
  expect(outputs.scaled[0]).toEqual({ data: 6, captureTime: ms(5), sequence: 0 });
  expect(activations).toMatchObject([
    { at: ms(7), time: ms(5), degraded: false, inputs: { gain: { state: 'selected', value: 2 } } },
    { at: ms(50), degraded: true, inputs: { gain: { state: 'defaulted', value: 1 } } },
  ]);
});

test('passes arguments and parameters, and leaves an optional input unconnected', async () => {
  const trial = { args: [10], params: { bias: 100 }, inputs: { value: [[0, 1]] } };
  const { values, activations } = await runOperator(Scale, trial);
  expect([values.scaled, activations[0].inputs.gain.reason]).toEqual([[111], 'NotConnected']);
});

test('serves arrays of ports, batches and ports that setup() names', async () => {
  class Sum extends Operator {
    terms = [new Input(t.f64), new Input(t.f64)];
    #tick = new Input(t.bool);
    sums = { all: new Output(t.f64) };
    setup(spec) {
      spec.input(this.#tick, 'tick');
    }
    contract() {
      const contract = new Contract().trigger(onEach(this.#tick));
      for (const term of this.terms) contract.input(term, drainAll());
      return contract;
    }
    compute = () => {
      const terms = this.terms.flatMap((term) => [...term.receiveBatch().unwrap()]);
      return this.sums.all.emit(terms.reduce((a, b) => a + b));
    };
  }
  const terms = [
    [
      [0, 1],
      [1, 2],
    ],
    [[0, 4]],
  ];
  const { values, activations } = await runOperator(Sum, { inputs: { terms, tick: [[5, true]] } });
  expect(values).toEqual({ sums: { all: [7] } });
  expect(activations[0].inputs).toMatchObject({
    terms: [{ samples: [{ data: 1 }, { data: 2 }] }, { value: 4 }],
    tick: { value: true },
  });
});

test('until keeps inputs open, and stops a clock after that instant', async () => {
  class Hold extends Operator {
    in = new Input(t.f64);
    contract() {
      return new Contract()
        .trigger(onClock({ period: ms(10) }))
        .input(this.in, latestWithin({ maxAge: ms(15) }));
    }
    compute() {}
  }
  const { activations } = await runOperator(Hold, { inputs: { in: [[0, 1]] }, until: ms(30) });
  const states = activations.map(({ inputs }) => inputs.in.state);
  expect(states).toEqual(['selected', 'selected', 'absent', 'absent']);
});

test('feeds tensors of any size, and shows a saved array as poisoned', async () => {
  class Hoard extends Operator {
    in = new Input(t.tensor({ dtype: 'f32' }));
    out = new Output(t.tensor({ dtype: 'f32' }), { forwards: [this.in] });
    stale = new Output(t.f64);
    compute() {
      const tensor = this.in.receiveData().unwrap();
      this.stale.emit(this.saved?.[0] ?? 0).unwrap();
      this.saved = tensor.data;
      return this.out.emit(tensor);
    }
  }
  const of = (...data) => createTensor('f32', [data.length], Float32Array.from(data));
  const { values } = await runOperator(Hoard, {
    inputs: {
      in: [
        [0, of(1)],
        [1, of(2, 3)],
      ],
    },
  });
  expect(values.out.map(({ data }) => [...data])).toEqual([[1], [2, 3]]);
  expect(values.stale).toEqual([0, Number.NaN]);
});

test('takes devices, and moves tensors to and from them', async () => {
  const type = t.tensor({ dtype: 'u8', shape: [{ max: 4 }], memory: 'gpu' });
  class Reverse extends Operator {
    in = new Input(type);
    out = new Output(type);
    async compute({ device }) {
      const { deviceBuffer, shape } = this.in.receiveData().unwrap();
      const bytes = new Uint8Array(shape[0]);
      await device.read(deviceBuffer, bytes);
      const loan = this.out.allocateTensor(shape).unwrap();
      device.write(loan.deviceBuffer, bytes.reverse());
      return this.out.emit(loan);
    }
  }
  const sent = [[1, 2, 3], [4]];
  const { values, activations } = await runOperator(Reverse, {
    inputs: {
      in: sent.map((it, at) => [at, createTensor('u8', [it.length], Uint8Array.from(it))]),
    },
    devices: [{ url: new URL('../../runtime/test/devices/mock-driver.js', import.meta.url) }],
  });
  expect(values.out.map(({ data }) => [...data])).toEqual([[3, 2, 1], [4]]);
  expect(activations.map(({ inputs }) => [...inputs.in.value.data])).toEqual(sent);
});

test('refuses a misspelt option, which would leave the operator without samples', async () => {
  await expect(runOperator(Scale, { input: {} })).rejects.toThrow("did you mean 'inputs'");
});

test("throws a failed run's report, unless it may fail", async () => {
  class Meddle extends Operator {
    in = new Input(t.message('Nested'));
    compute() {
      this.in.receiveData().unwrap().inner.count++;
    }
  }
  const inputs = { in: [[0, { inner: { count: 0 } }]] };
  await expect(runOperator(Meddle, { inputs })).rejects.toThrow(/CALLBACK_FAILED[\s\S]*read only/);
  expect((await runOperator(Meddle, { inputs, mayFail: true })).state).toBe('failed');
});

test.each([
  [{ valeu: [] }, /no input 'valeu'.*'value'/],
  [{ value: [1, 2] }, /value needs.*arrivesAt/],
  [{ value: [[0, 'one']] }, /value.*'?"?one/],
])('refuses the inputs %j', async (inputs, message) => {
  await expect(runOperator(Scale, { inputs })).rejects.toThrow(message);
});

test('an endless operator is stopped and told what to do', async () => {
  class Endless extends Operator {
    contract() {
      return new Contract().trigger(onReady());
    }
    compute() {}
  }
  await expect(runOperator(Endless)).rejects.toThrow(/have it complete/);
});

test('small tensors take little memory, whatever the port would allow', async () => {
  class Width extends Operator {
    in = new Input(t.tensor({ dtype: 'u8', shape: [{ max: 2 ** 15 }, { max: 2 ** 15 }] }));
    out = new Output(t.u32);
    compute() {
      return this.out.emit(this.in.receiveData().unwrap().shape[1]);
    }
  }
  const frames = [2, 3].map((width) => [0, createTensor('u8', [1, width])]);
  expect((await runOperator(Width, { inputs: { in: frames } })).values.out).toEqual([2, 3]);
});
