import { fail, OK } from '@hsdk/diagnostics';
import {
  Input,
  latestWithin,
  ms,
  Output,
  onClock,
  onEach,
  onPredicate,
  onReady,
  safeDefault,
  t,
} from '@hsdk/graph';
import { describe, expect, test } from 'vitest';
import { Rig, tokensOf, when } from './fixtures/rig.ts';

const errors = {
  'an Error': () => new Error('no'),
  'a failure': () => fail('Timeout', 'no'),
};

describe.each(Object.entries(errors))('%s that is returned', (_, make) => {
  const ways = { directly: make, 'in a promise': async () => make() };

  describe.each(Object.entries(ways))('%s', (_, give) => {
    test.each(['compute', 'finish', 'start', 'stop'])('from %s fails the run', async (method) => {
      const rig = new Rig();
      const op = rig.op('op', () => ({ in: new Input(t.f64) }), { [method]: give });
      rig.graph.addFlow(rig.counter('source', 3).out, op.in);
      const { state, detail } = await rig.run();
      expect([state, detail.operatorPath, detail.error.message]).toEqual(['failed', 'op', 'no']);
    });

    test.each(['published', 'began', 'ended', 'clockRead', 'close', 'onMessage'])(
      "from an observer's %s fails the run",
      async (method) => {
        const rig = new Rig();
        rig.counter('source', 3, {
          compute(ctx) {
            return this.out.emit(ctx.clock.now());
          },
        });
        const url = new URL('./observation/returning.js', import.meta.url);
        const onMessage = method === 'onMessage' ? give : undefined;
        const observers = [{ url, options: { [method]: give }, onMessage }];
        const { tokens, detail } = await rig.run({ observers });
        expect([tokens, detail.operation]).toEqual([['RUNTIME_OBSERVER_FAILED'], method]);
      },
    );
  });

  test('from a predicate fails the run, and does not count as true', async () => {
    const rig = new Rig();
    const op = rig.op('op', () => ({ in: new Input(t.f64) }), {
      contract() {
        return when(onPredicate({ evaluateOn: onEach(this.in), when: make }));
      },
    });
    rig.graph.addFlow(rig.counter('source', 3).out, op.in);
    const { detail, operators } = await rig.run();
    expect([detail.error.message, operators.op.activations]).toEqual(['no', 0]);
  });

  test('from setup is thrown', () => {
    expect(() => new Rig().op('op', () => ({}), { setup: make })).toThrow('no');
  });
});

describe('options', () => {
  const ticking = (options) => {
    const rig = new Rig();
    rig.op('tick', () => ({}), { contract: () => when(onClock({ period: ms(1) })) });
    return rig.start(options);
  };

  test('a bare duration is refused with the fix', async () => {
    const session = ticking({ duration: 5000 });
    expect(await session.wait()).toBe('failed');
    expect(session.diagnostics()[0].detail.message).toContain('write ms(5000)');
    expect(await ticking({ duration: ms(1) }).wait()).toBe('requestedCompleted');
  });

  test.each([{ drian: true }, { drain: 'yes' }, true, new Error('why')])(
    'requestStop(%o) fails the run',
    async (options) => {
      const session = ticking();
      session.requestStop(options);
      expect(await session.wait()).toBe('failed');
      expect(tokensOf(session)).toEqual(['RUNTIME_OPTION_INVALID']);
    },
  );

  test('calls that have no options refuse them', async () => {
    const session = ticking();
    expect((await session.restart('tick', { gain: 2 })).error.code).toBe('InvalidArgument');
    const changed = await session.updateParams('tick', {}, { restart: true });
    expect(changed.error.code).toBe('InvalidArgument');
    expect(await session.wait({ timeout: 5 })).toBe('failed');
    expect(tokensOf(session)).toEqual(['RUNTIME_OPTION_INVALID']);
  });
});

describe('a write to a received tensor', () => {
  // Seven bytes, so that some lie beyond the last whole word.
  const Frame = t.tensor({ dtype: 'u8', shape: [7] });
  const scribble = (frame) => void frame.data[6]++;
  const pass = (frame, op) => op.out.emit(frame);

  function filming() {
    const rig = new Rig();
    const camera = rig.op('camera', () => ({ out: new Output(Frame), next: 0 }), {
      contract: () => when(onReady()).completeAfter(30),
      compute() {
        const loan = this.out.allocateTensor().unwrap();
        loan.data.fill(this.next++);
        return this.out.emit(loan);
      },
    });
    const read = (name, use = () => {}, from = camera, retain = 0) => {
      const fields = () => {
        const input = new Input(Frame, { retain });
        return { in: input, out: new Output(Frame, { forwards: [input] }) };
      };
      const op = rig.op(name, fields, {
        compute(ctx) {
          return use(this.in.receiveData().unwrap(), this, ctx);
        },
      });
      rig.graph.addFlow(from.out, op.in);
      return op;
    };
    return { rig, read };
  }

  const blamed = async (rig, options) => {
    const { records, outputs } = await rig.run(options);
    expect(outputs['camera.out'].pool.available).toBe(outputs['camera.out'].pool.slots);
    return records.map(({ token, detail }) => `${token} ${detail.operatorPath}`);
  };

  test.each([0, 3, 6])('fails the run if it is shared: byte %i', async (at) => {
    const { rig, read } = filming();
    read('before');
    read('writer', (frame) => void frame.data[at]++);
    read('after');
    expect(await blamed(rig)).toEqual(['TENSOR_SHARED_WRITE writer']);
  });

  test('is found after an await, and below a forwarder', async () => {
    const { rig, read } = filming();
    read('other');
    const relay = read('relay', pass);
    read('writer', (frame, _, ctx) => ctx.sleep(ms(1)).then(() => scribble(frame)), relay);
    expect(await blamed(rig)).toEqual(['TENSOR_SHARED_WRITE writer']);
  });

  test('is found in a retained tensor, and in one that its forwarder retains', async () => {
    const keep = (touch) => (frame, op) => {
      if (op.kept) touch(op.kept);
      op.kept?.release();
      op.kept = frame.retain();
      return op.out.emit(frame);
    };
    const first = filming();
    first.read('other');
    first.read('writer', keep(scribble), undefined, 1);
    expect(await blamed(first.rig)).toEqual(['TENSOR_SHARED_WRITE writer']);

    const second = filming();
    const keeper = second.read('keeper', keep(Boolean), undefined, 1);
    second.read('writer', scribble, keeper);
    expect(await blamed(second.rig)).toEqual(['TENSOR_SHARED_WRITE writer']);
  });

  test('is looked for in later samples only under strict', async () => {
    const { rig, read } = filming();
    read('other');
    read('writer', (frame) => (frame.data[0] === 20 ? scribble(frame) : OK));
    expect(await blamed(rig)).toEqual([]);
    expect(await blamed(rig, { strict: true })).toEqual(['TENSOR_SHARED_WRITE writer']);
  });

  test('raises no alarm for a sole reader, a copy, or slots that are reused', async () => {
    const { rig, read } = filming();
    const keep = (frame, op) => {
      op.kept?.release();
      op.kept = frame.retain();
    };
    read('keeper', keep, undefined, 1);
    const copier = read('copier', (frame, op) => op.out.emit(frame.clone()));
    read('writer', scribble, read('relay', pass, copier));
    expect(await blamed(rig, { strict: true })).toEqual([]);
  });
});

describe('a strict run', () => {
  const Pose = t.struct('Pose', { at: t.array(t.f64, 2) });

  function reading(use, isAsync) {
    const rig = new Rig();
    const source = rig.op('source', () => ({ out: new Output(Pose), next: 0 }), {
      contract: () => when(onReady()).completeAfter(5),
      compute() {
        return this.out.emit({ at: [this.next++, 0] });
      },
    });
    function compute() {
      use(this.in, this);
    }
    // An async operator reads its queue, and the other its chain.
    async function computeLater() {
      use(this.in, this);
    }
    const op = rig.op('op', () => ({ in: new Input(Pose) }), {
      compute: isAsync ? computeLater : compute,
    });
    rig.graph.addFlow(source.out, op.in);
    return rig.run({ strict: true });
  }

  describe.each([false, true])('async: %s', (isAsync) => {
    test.each([
      ['record', (sample) => sample, (kept) => kept.captureTime],
      ['struct', (sample) => sample.data, (kept) => kept.at],
      ['array', (sample) => sample.data.at, (kept) => kept[0]],
    ])('catches the kept %s of a selectedSample()', async (_, keep, look) => {
      const { detail } = await reading((input, op) => {
        const sample = input.selectedSample().unwrap();
        if (op.kept) look(op.kept);
        op.kept = keep(sample);
      }, isAsync);
      expect(detail.error.token).toBe('RUNTIME_SAMPLE_KEPT');
    });

    test('lets it be read twice, and what receive() gives be kept', async () => {
      const kept = [];
      const { state } = await reading((input) => {
        const first = input.selectedSample().unwrap();
        kept.push(input.receive().unwrap());
        expect(input.selectedSample().unwrap()).toEqual(first);
      }, isAsync);
      expect([state, kept.map(({ data }) => data.at[0])]).toEqual(['completed', [0, 1, 2, 3, 4]]);
    });
  });
});

describe('a simulated run that imports its own topic', () => {
  const topic = (rig, uri, from) => {
    rig.graph.addFlow(from, rig.graph.exportTopic(uri, t.f64));
    return rig.graph.importTopic(uri, t.f64);
  };
  const relay = (rig, contract) =>
    rig.op('op', () => ({ a: new Input(t.f64), b: new Input(t.f64), out: new Output(t.f64) }), {
      contract,
    });
  const isRefused = async (rig) =>
    (await rig.run()).tokens.includes('RUNTIME_SIMULATED_TOPIC_LOOP');

  test('is refused for a loop, also through two topics', async () => {
    const rig = new Rig();
    const op = relay(rig);
    rig.graph.addFlow(rig.counter('seed', 1).out, op.a);
    rig.graph.addFlow(topic(rig, 'ipc://two', topic(rig, 'ipc://one', op.out)), op.b);
    expect(await isRefused(rig)).toBe(true);
  });

  test('is refused for a side input', async () => {
    const rig = new Rig();
    const op = relay(rig, function () {
      return when(onEach(this.a))
        .input(this.b, latestWithin({ maxAge: ms(5) }))
        .onMissing(this.b, safeDefault(0));
    });
    rig.graph.addFlow(rig.timed('a', [1]).out, op.a);
    rig.graph.addFlow(topic(rig, 'ipc://one', rig.timed('b', [1]).out), op.b);
    expect(await isRefused(rig)).toBe(true);
  });

  test('is not refused for a straight line', async () => {
    const rig = new Rig();
    rig.collect('sink', topic(rig, 'ipc://one', rig.counter('source', 1).out));
    expect(await isRefused(rig)).toBe(false);
  });
});

test('reading an input that has no sample names it', async () => {
  const rig = new Rig();
  const op = rig.op('join', () => ({ in: new Input(t.f64), side: new Input(t.f64) }), {
    contract() {
      return when(onEach(this.in)).input(this.side, latestWithin({ maxAge: ms(1) }));
    },
    compute() {
      this.side.receiveData().unwrap();
    },
  });
  rig.graph.addFlow(rig.counter('source', 1).out, op.in);
  rig.graph.addFlow(rig.counter('silent', 1, { compute() {} }).out, op.side);
  const { detail } = await rig.run();
  expect(detail.error).toMatchObject({
    code: 'InputEmpty',
    message: expect.stringMatching(/^join.side has no sample/),
  });
});
