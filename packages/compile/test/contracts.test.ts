import { compile } from '@hsdk/compile';
import {
  bracketedWindow,
  Contract,
  exact,
  Graph,
  hz,
  Inbox,
  latestWithin,
  ms,
  nearestWithin,
  onAligned,
  onAnyInput,
  onClock,
  onEach,
  onNotified,
  onPredicate,
  onReady,
  onTimer,
  onWindow,
  PlaybackClock,
  RealtimeClock,
  reuseLast,
  safeDefault,
  seconds,
  skip,
  t,
} from '@hsdk/graph';
import { buildOperator, operatorSignature } from '@hsdk/graph/backend';
import { createTensor } from '@hsdk/tensor';
import { describe, expect, it } from 'vitest';
import {
  alone,
  at,
  chain,
  clocked,
  Frame,
  fuse,
  onTwoClocks,
  operator,
  relay,
  sink,
  source,
  tokensOf,
  when,
} from './rig.ts';

const none = () => ({});

function planned(plan) {
  expect(plan.diagnostics()).toEqual([]);
  return at(plan, 'op');
}

describe('a valid contract', () => {
  it.each([
    [undefined, { kind: 'onAnyInput' }, ['driver', 'driver']],
    [
      (op) =>
        when(onAnyInput())
          .input(op.a, exact())
          .input(op.b, latestWithin({ maxAge: ms(1) })),
      { kind: 'onAnyInput' },
      ['driver', 'driver'],
    ],
    [
      (op) => when(onEach(op.b)).input(op.a, exact()),
      { kind: 'onEach', input: 1 },
      ['side', 'driver'],
    ],
    [
      (op) =>
        when(onWindow({ anchor: op.a, maxWait: ms(2) })).input(op.b, nearestWithin({ maxSkew: 0 })),
      { kind: 'onWindow', anchor: 0, maxWaitNs: 2e6 },
      ['anchor', 'side'],
    ],
    [
      (op) => when(onAligned({ ports: [op.b, op.a], window: ms(3) })),
      { kind: 'onAligned', members: [1, 0], windowNs: 3e6 },
      ['member', 'member'],
    ],
    [
      (op) =>
        when(onClock({ rate: hz(60), startAt: 7 }))
          .input(op.a, exact())
          .input(op.b, exact()),
      { kind: 'onClock', periodNs: 1e9 / 60, startAt: 7 },
      ['side', 'side'],
    ],
  ])('gives its trigger and roles (%#)', (contract, trigger, roles) => {
    const plan = fuse(contract);
    expect(planned(plan).trigger).toEqual(trigger);
    expect(plan.graph().inputs.map(({ role }) => role)).toEqual(roles);
  });

  it('gives the triggers of sources', () => {
    expect(planned(alone(none, () => when(onTimer()))).trigger).toEqual({ kind: 'onTimer' });
    expect(planned(alone(none, () => when(onReady()), new Graph())).clock).toBeNull();
    const notified = alone(
      () => ({ box: new Inbox({ capacity: 4 }) }),
      (op) => when(onNotified(op.box)),
    );
    expect(planned(notified).trigger).toEqual({
      kind: 'onNotified',
      inbox: 'box',
      capacity: 4,
      onFull: 'refuse',
    });
  });

  it('gives the inner trigger of a predicate', () => {
    const plan = fuse((op) => when(onPredicate({ evaluateOn: onEach(op.a), when: () => true })), {
      a: {},
    });
    expect(planned(plan)).toMatchObject({ trigger: { kind: 'onEach' }, predicate: 'risingEdge' });
  });

  it('gives selectors and policies, whatever order they are written in', () => {
    const plan = fuse(
      (op) =>
        when(onWindow({ anchor: op.a, maxWait: 0 }))
          .onMissing(
            op.b,
            reuseLast({ maxAge: ms(9), otherwise: safeDefault(createTensor('u8', [4, 4])) }),
          )
          .input(op.b, latestWithin({ maxAge: ms(5) }))
          .input(op.c, bracketedWindow({ lookbehind: 0 }))
          .onMissing(op.c, skip()),
      { a: {}, b: { type: Frame }, c: {}, d: { fed: false, port: { optional: true } } },
    );
    planned(plan);
    expect(plan.graph().inputs.slice(1)).toMatchObject([
      {
        selector: { kind: 'latestWithin', maxAgeNs: 5e6 },
        missing: { reuseMaxAgeNs: 9e6, otherwise: 'safeDefault' },
      },
      {
        selector: { lookbehind: 0, lookahead: 1 },
        missing: { reuseMaxAgeNs: null, otherwise: 'skip' },
      },
      { selector: null, flow: null, depth: 1, evidence: { rule: 'unconnected' } },
    ]);
  });

  it('gives its limits', () => {
    const limited = () =>
      when(onReady()).completeAfter(0).maxStartDelay(ms(1), 'drop').resetAfter(ms(2));
    expect(planned(alone(none, limited))).toMatchObject({
      completeAfter: 0,
      maxStartDelay: { limitNs: 1e6, policy: 'drop' },
      resetAfterNs: 2e6,
    });
  });

  it.each([
    [{}, 1e8, 1e10],
    [{ backoff: seconds(30) }, 3e10, 3e10],
    [{ maxBackoff: ms(1) }, 1e6, 1e6],
  ])('fills in the waits of restart policy %j', (waits, backoffNs, maxBackoffNs) => {
    const plan = alone(none, () => when(onReady()).restartOnFailure({ attempts: 2, ...waits }));
    expect(planned(plan).restart).toEqual({ attempts: 2, backoffNs, maxBackoffNs });
  });

  it('has the signature that a run finds when it builds the operator again', () => {
    const { operators } = compile(chain([source(t.f64, 5), sink()])).bindings();
    for (const { blueprint, signature } of operators) {
      const built = buildOperator(blueprint, 'again');
      expect(signature).toBe(operatorSignature(built, built.instance.contract?.()));
    }
  });
});

describe('clocks', () => {
  it('are numbered by name, and onClock may choose one', () => {
    const graph = clocked();
    const playback = new PlaybackClock({ speed: 2, epochNs: 10n ** 18n + 1n });
    const clock = graph.addClock('bag', playback);
    const plan = alone(none, () => when(onClock({ period: ms(1), clock })), graph);
    expect(planned(plan).clock).toBe(0);
    expect(plan.bindings().clocks[0]).toBe(playback);
    expect(plan.graph().clocks).toEqual([
      { id: 0, name: 'bag', kind: 'playback', speed: 2, epochNs: '1000000000000000001' },
      { id: 1, name: 'default', kind: 'simulated', speed: null, epochNs: null },
    ]);
  });

  it('may be joined only if they share an epoch, whatever lies between', () => {
    const join = (op) => when(onAligned({ ports: [op.a, op.b], window: 0 }));
    const problems = (first, second) => tokensOf(onTwoClocks(first, second, join, [relay()]));
    const playback = (epochNs) => new PlaybackClock({ epochNs });
    expect(problems(new RealtimeClock(), new RealtimeClock())).toEqual([]);
    expect(problems(playback(5n), playback(5n))).toEqual([]);
    const both = ['TEMPORAL_EPOCH_CROSSED', 'TEMPORAL_CLOCKS_MIXED'];
    expect(problems(playback(5n), playback(6n))).toEqual(both);
    expect(problems(playback(0n), new RealtimeClock())).toEqual(both);
  });

  it('reach an embedded graph, by import or by default', () => {
    class Child extends Graph {
      constructor(readonly imports) {
        super();
      }
      compose() {
        if (this.imports) this.setDefaultClock(this.importClock('time'));
        chain([source(t.f64, 10), sink()], {}, this);
      }
    }
    const graph = clocked();
    graph.embed(Child, 'heir', false);
    graph.bindClock(
      graph.embed(Child, 'bound', true),
      'time',
      graph.addClock('other', new PlaybackClock()),
    );
    const plan = compile(graph);
    expect(tokensOf(plan)).toEqual([]);
    expect([at(plan, 'heir/n0').clock, at(plan, 'bound/n0').clock]).toEqual([0, 1]);
  });
});

describe('scheduling', () => {
  const carries = (plan) => plan.graph().flows.map(({ carry }) => carry);

  it('hands off directly only on a blocking flow into the only input of a driven operator', () => {
    const row = [source(), relay(), sink()];
    expect(carries(compile(chain(row)))).toEqual(['direct', 'direct']);
    expect(carries(fuse((op) => when(onEach(op.a)), { a: {} }))).toEqual(['direct']);
    const queued = [
      compile(chain(row), { directHandOff: false }),
      compile(chain(row, { queuePolicy: 'dropOldest' })),
      fuse(),
      fuse((op) => when(onWindow({ anchor: op.a, maxWait: 0 })), { a: {} }),
      fuse((op) => when(onReady()).input(op.a, exact()), { a: {} }),
    ];
    expect(new Set(queued.flatMap(carries))).toEqual(new Set(['queue']));
  });

  it('follows drivers, and not side inputs, to onReady sources', () => {
    const mixed = { a: {}, b: { rate: 5 } };
    const ready = (contract) => at(fuse(contract, mixed), 'op').readySources;
    expect(ready((op) => when(onEach(op.a)).input(op.b, exact()))).toBe('all');
    expect(ready((op) => when(onEach(op.b)).input(op.a, exact()))).toBe('none');
    expect(ready(undefined)).toBe('some');
  });
});

describe('profiles', () => {
  const refused = (plan) =>
    plan.diagnostics().map(({ token, detail }) => [token, detail.operatorPath]);
  const token = 'PROFILE_CAPABILITY_UNSATISFIED';

  it('robotics takes a depth or rates in place of the fallback', () => {
    const aligned = (op) => when(onAligned({ ports: [op.a, op.b], window: 0 }));
    const strictly = (a, b) => refused(fuse(aligned, { a, b }, { profile: 'robotics' }));
    expect(strictly({}, { flow: { queueDepth: 4 } })).toEqual([[token, 'op']]);
    expect(strictly({ rate: 5 }, { rate: 5 })).toEqual([]);
  });

  it('realtime refuses payloads that allocate, and async compute', () => {
    const Slow = operator(() => ({ ...new (sink())(), compute: async () => {} }));
    const strictly = (...row) => refused(compile(chain(row), { profile: 'realtime' }));
    expect(strictly(source(Frame), sink(Frame))).toEqual([]);
    expect(strictly(source(t.string))).toEqual([[token, 'n0']]);
    expect(strictly(source(), Slow)).toEqual([[token, 'n1']]);
    expect(compile(chain([source(), Slow])).ok()).toBe(true);
  });
});

it.each([
  [latestWithin, '{ maxAge: ms(50) }'],
  [nearestWithin, '{ maxSkew: ms(50) }'],
  [bracketedWindow, '{ lookbehind: 2 }'],
])('refuses a bare number for a selector, and shows the option: %o', (selector, example) => {
  const plan = fuse((op) =>
    new Contract()
      .trigger(onWindow({ anchor: op.a, maxWait: ms(5) }))
      .input(op.b, selector(2 as never)),
  );
  expect(plan.ok()).toBe(false);
  expect(JSON.stringify(plan.diagnostics())).toContain(example);
});
