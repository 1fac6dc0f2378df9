import { inspect } from 'node:util';
import { compile } from '@hsdk/compile';
import { onReady, Param } from '@hsdk/graph';
import { run } from '@hsdk/runtime';
import { describe, expect, test } from 'vitest';
import { logged, Rig, schema, when } from './fixtures/rig.ts';

const failing = (compute) => {
  const rig = new Rig();
  rig.counter('camera', 1, { compute });
  return rig.run();
};
const raise = (value) => {
  throw value;
};
const cyclic = new Error('round');
cyclic.cause = cyclic;
const revoked = Proxy.revocable({}, {});
revoked.revoke();
const oddities = [
  undefined,
  null,
  'text',
  5n,
  Symbol('s'),
  cyclic,
  Object.create(null),
  revoked.proxy,
  {
    get message() {
      return raise(1);
    },
  },
  new Error('x'.repeat(1e6)),
];

test.each(oddities.map((_, index) => index))('anything may be thrown (%i)', async (index) => {
  for (const compute of [() => raise(oddities[index]), () => Promise.reject(oddities[index])]) {
    const { tokens, detail } = await failing(compute);
    expect([tokens, typeof detail.error.message]).toEqual([
      ['RUNTIME_OPERATOR_CALLBACK_FAILED'],
      'string',
    ]);
    expect(JSON.stringify(detail).length).toBeLessThan(4200);
  }
  expect(logged.map(({ level }) => level)).toEqual(['error', 'error']);
});

test('the one report says who failed, where, why and what to do', async () => {
  await failing(() => raise(new Error('no frame', { cause: new Error('cable') })));
  expect(logged).toHaveLength(1);
  expect(logged[0].text).toMatch(
    /camera.*compute.*no frame.*reports\.test\.ts.*cable.*declared at.*fix:/s,
  );
});

test('a write to a frozen value is explained', async () => {
  expect((await failing(() => Object.freeze([]).push(1))).detail.message).toContain('frozen');
});

test("a plan's warnings are logged at its first run", async () => {
  const rig = new Rig();
  rig.op('inert', () => ({}));
  const plan = compile(rig.graph);
  expect([await run(plan), await run(plan), logged.map(({ level }) => level)]).toEqual([
    0,
    0,
    ['warn'],
  ]);
});

test.each(['__proto__', 'constructor', 'a"b\'`\\', '}); 名前'])(
  'an operator may be named %s',
  async (name) => {
    const rig = new Rig();
    rig.collect(name, rig.counter('source', 2).out);
    const { operators, inputs } = await rig.run();
    expect(Object.keys(operators)).toEqual(['source', name]);
    expect([operators[name].activations, inputs[`${name}.in`].delivered]).toEqual([2, 2]);
  },
);

describe('a sensitive value', () => {
  const secret = 'hunter2 "&/ päss';
  const holder = (value, methods) => {
    const rig = new Rig();
    const op = rig.op(
      'link',
      () => ({ key: new Param(schema(Boolean), { sensitive: true, mutable: 'restart' }) }),
      { contract: () => when(onReady()), ...methods },
    );
    rig.graph.setParams(op, { key: value });
    return rig;
  };
  const expectHidden = (...more) => {
    const text = inspect([logged, more], { depth: null, maxStringLength: null });
    expect(text).toContain('[redacted]');
    expect(text).not.toMatch(/hunter|918273|68756e/);
  };

  test.each(['start', 'compute', 'stop'])(
    'is kept out of an error in %s, wherever that is cut',
    async (method) => {
      const { records } = await holder(secret, {
        compute: (ctx) => ctx.complete(),
        [method]() {
          const key = this.key.value;
          throw new Error(`${key} `.repeat(900), { cause: { url: encodeURIComponent(key), key } });
        },
      }).run();
      expectHidden(records);
    },
  );

  test.each([[secret], [918273], [{ auth: [secret] }], [Buffer.from('hunter2')]])(
    'is kept out of the log: %j',
    async (value) => {
      await holder(value, {
        compute(ctx) {
          const key = this.key.value;
          const fields = { key, map: new Map([[1, key]]), error: new Error(String(key)), rate: 30 };
          fields.self = fields;
          ctx.log.info(fields, `using ${key}`);
          ctx.log.warn(new Error('refused', { cause: key }));
          ctx.complete();
        },
      }).run();
      expect(logged[0].fields.rate).toBe(30);
      expectHidden();
    },
  );

  test('is kept out of the refusal of a restart', async () => {
    const session = holder('first-key', {
      start() {
        if (this.key.value === secret) throw new Error(`bad key ${secret}`);
      },
      compute: (ctx) => ctx.complete(),
    }).start();
    const refusal = await session.updateParams('link', { key: secret });
    await session.wait();
    expectHidden(refusal, session.diagnostics());
  });
});
