import { CompileError } from '@hsdk/compile';
import { fail } from '@hsdk/diagnostics';
import {
  Input,
  ManualClock,
  Output,
  onReady,
  Param,
  SimulatedClock,
  seconds,
  t,
} from '@hsdk/graph';
import { run } from '@hsdk/runtime';
import { describe, expect, test } from 'vitest';
import { logged, Rig, schema, turn, when } from './fixtures/rig.ts';

const startup = ['configure', 'discover', 'allocate', 'warmUp', 'arm', 'start'];
const names = ['a', 'b', 'c'];
const calls = (stages, order) => stages.flatMap((stage) => order.map((name) => `${name}.${stage}`));
const up = calls(startup, names);
const down = calls(['stop', 'release'], names.toReversed());

/** Three sources with a hook in every stage; `act` is what each hook does. */
function staged(act) {
  const rig = new Rig();
  const ran = [];
  const hook = (call) => (ctx) => {
    ran.push(call);
    return act(call, ctx);
  };
  for (const name of names) {
    rig.counter(name, 1, {
      setup(spec) {
        for (const stage of [...startup, 'stop', 'release'])
          spec.on(stage, hook(`${name}.${stage}`));
      },
      compute: hook('compute'),
    });
  }
  return { rig, ran };
}

const everything = [...up, 'compute', 'compute', 'compute', ...down];
const ways = {
  throws() {
    throw new Error('no');
  },
  rejects: () => turn().then(() => Promise.reject(new Error('no'))),
  returns: () => fail('Failure', 'no'),
};

test('each stage is a barrier, and cleanup goes in reverse', async () => {
  const { rig, ran } = staged(turn);
  expect((await rig.run()).state).toBe('completed');
  expect(ran).toEqual(everything);
});

describe.each(Object.keys(ways))('a hook that %s a failure', (way) => {
  test.each([...up, ...down])('%s', async (failing) => {
    const { rig, ran } = staged((call) => (call === failing ? ways[way]() : undefined));
    const { state, tokens, detail } = await rig.run();
    const done = up.slice(0, up.indexOf(failing));
    const undone = down.filter((it) =>
      done.includes(it.replace('stop', 'start').replace('release', 'allocate')),
    );
    expect(ran).toEqual(up.includes(failing) ? [...done, failing, ...undone] : everything);
    expect([state, tokens]).toEqual(['failed', ['RUNTIME_LIFECYCLE_CALLBACK_FAILED']]);
    const [operatorPath, stage] = failing.split('.');
    expect(detail).toMatchObject({
      operatorPath,
      stage,
      role: 'primary',
      error: { message: 'no' },
    });
  });
});

test.each([
  ['c.start', 'rollback'],
  ['compute', 'teardown'],
])('after %s fails, a failed cleanup is %s', async (first, role) => {
  const { rig, ran } = staged((call) =>
    [first, 'b.stop'].includes(call) ? ways.throws() : undefined,
  );
  const { records } = await rig.run();
  expect(records[1].detail).toMatchObject({ role, stage: 'stop', primaryDiagnosticIndex: 0 });
  expect(ran.slice(-4)).toEqual(down.slice(-4));
});

test('a stop during startup undoes what was done, and an AbortError is no failure', async () => {
  const { rig, ran } = staged((call, ctx) => {
    if (call !== 'b.start') return;
    ctx.requestStop();
    ctx.signal.throwIfAborted();
  });
  expect(await rig.run()).toMatchObject({ state: 'stopped', tokens: [] });
  expect(ran).toEqual([...up.slice(0, -1), ...down.slice(2)]);
});

test('a sleep in a startup hook takes no simulated time', async () => {
  const times = [];
  const { rig } = staged((call, ctx) =>
    call === 'a.arm' ? ctx.sleep(seconds(3600)) : void times.push(ctx.clock.now()),
  );
  await rig.run();
  expect(new Set(times)).toEqual(new Set([0]));
});

test('fields named like hooks are no hooks', async () => {
  const rig = new Rig();
  rig.op('a', () => ({ start: 5, stop: 9, finish: 'line' }), {
    contract: () => when(onReady()).completeAfter(1),
  });
  expect((await rig.run()).state).toBe('completed');
});

describe('failing closed', () => {
  const refuses = async (token, build, options) => {
    const { rig, ran } = staged(() => {});
    build(rig);
    const { state, tokens } = await rig.run(options);
    expect([state, tokens, ran]).toEqual(['failed', [token], []]);
  };

  test('a clock that the plan lacks, or that is none', async () => {
    await refuses('RUNTIME_CLOCK_BINDING_UNAVAILABLE', () => {}, {
      clocks: { defualt: new SimulatedClock() },
    });
    expect(logged[0].text).toContain("did you mean 'default'");
    await refuses('RUNTIME_CLOCK_BINDING_UNAVAILABLE', () => {}, { clocks: { default: 5 } });
  });

  test('a ManualClock that was not passed', async () => {
    const rig = new Rig(new ManualClock());
    rig.counter('a', 1);
    expect((await rig.run()).tokens).toEqual(['RUNTIME_CLOCK_BINDING_UNAVAILABLE']);
  });

  test('a parameter with no value', () =>
    refuses('RUNTIME_PARAMETER_BINDING_UNAVAILABLE', (rig) =>
      rig.op('p', () => ({ gain: new Param(schema(Number.isFinite)) }), {
        contract: () => when(onReady()),
      }),
    ));

  test('an operator that rebuilds differently', () => {
    let builds = 0;
    return refuses('RUNTIME_OPERATOR_REPLAY_MISMATCH', (rig) =>
      rig.counter('drifts', 1, { contract: () => when(onReady()).completeAfter(++builds) }),
    );
  });

  test('a pool that cannot be had', () =>
    refuses('RUNTIME_RESOURCE_UNAVAILABLE', (rig) =>
      rig.op(
        'gpu',
        () => ({ out: new Output(t.tensor({ dtype: 'u8', shape: [4], memory: 'gpu' })) }),
        { contract: () => when(onReady()) },
      ),
    ));

  test.each([
    null,
    'fast',
    { signalPolicy: 'manged' },
    { signal: new AbortController() },
    { clocks: new SimulatedClock() },
    { strict: 1 },
    { clock: {} },
  ])('the options %j', (options) => refuses('RUNTIME_OPTION_INVALID', () => {}, options));

  test('a rejected plan throws, and so does a graph', async () => {
    const rig = new Rig();
    rig.op('a', () => ({ in: new Input(t.f64) }));
    expect(() => rig.start()).toThrow(CompileError);
    await expect(run(rig.graph)).rejects.toThrow('compile(graph)');
  });
});
