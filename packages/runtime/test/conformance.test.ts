import { readFileSync } from 'node:fs';
import { compile } from '@hsdk/compile';
import * as hsdk from '@hsdk/graph';
import {
  Contract,
  Graph,
  Input,
  ms,
  Operator,
  Output,
  onTimer,
  SimulatedClock,
  t,
} from '@hsdk/graph';
import { runAsync } from '@hsdk/runtime';
import { describe, expect, test } from 'vitest';
import { needsData } from '../../../tools/checks/needs.ts';

const file = needsData('conformance/temporal.json');
const cases = file.missing ? [] : JSON.parse(readFileSync(file.path, 'utf8'));
const durations = ['maxAge', 'maxSkew', 'maxWait', 'window', 'period', 'startAt'];
const builders = { ...hsdk };

/** Calls the builder that a case names, with its milliseconds and port names turned into values. */
function build({ kind, ...fields }, ports) {
  if (kind === 'onEach') return hsdk.onEach(ports[fields.port]);
  if (kind === 'safeDefault') return hsdk.safeDefault();
  for (const key of durations) if (key in fields) fields[key] = ms(fields[key]);
  if (fields.anchor) fields.anchor = ports[fields.anchor];
  if (fields.ports) fields.ports = fields.ports.map((name) => ports[name]);
  if (fields.otherwise) fields.otherwise = build(fields.otherwise, ports);
  return builders[kind](fields);
}

class Replay extends Operator {
  out = new Output(t.u32);
  next = 0;
  constructor(samples) {
    super();
    this.samples = samples;
  }
  contract() {
    return new Contract().trigger(onTimer());
  }
  start(ctx) {
    for (const [, arrival] of this.samples) ctx.wakeAt(ms(arrival));
  }
  compute() {
    return this.out.emit(this.next, ms(this.samples[this.next++][0]));
  }
}

class Consumer extends Operator {
  constructor(spec, record) {
    super();
    this.spec = spec;
    this.record = record;
    this.ports = Object.fromEntries(Object.keys(spec.samples).map((it) => [it, new Input(t.u32)]));
  }
  contract() {
    const contract = new Contract().trigger(build(this.spec.trigger, this.ports));
    for (const [name, { selector, missing }] of Object.entries(this.spec.sides)) {
      contract.input(this.ports[name], build(selector, this.ports));
      if (missing) contract.onMissing(this.ports[name], build(missing, this.ports));
    }
    return contract;
  }
  read(name, port) {
    if (port.state !== 'selected' && port.state !== 'reused') return [port.state];
    const batch = /drainAll|bracketed/.test(this.spec.sides[name]?.selector.kind);
    return [port.state, batch ? [...port.receiveBatch().unwrap()] : port.receiveData().unwrap()];
  }
  compute(ctx) {
    const inputs = Object.entries(this.ports).map(([name, port]) => [name, this.read(name, port)]);
    const [at, time] = [ctx.clock.now() / 1e6, ctx.activationTime / 1e6];
    this.record({ at, time, inputs: Object.fromEntries(inputs) });
  }
}

describe.skipIf(file.missing)('temporal conformance', () => {
  test('has cases', () => {
    expect(cases.length).toBeGreaterThan(70);
  });

  test.each(cases)('$name', async (spec) => {
    const seen = [];
    const graph = new Graph('case', { defaultClock: new SimulatedClock() });
    const consumer = graph.op(Consumer, 'consumer', spec, (it) => seen.push(it));
    for (const [name, samples] of Object.entries(spec.samples)) {
      graph.addFlow(graph.op(Replay, name, samples).out, consumer.ports[name], {
        queueDepth: 1024,
      });
    }
    expect(await runAsync(compile(graph)).wait()).toBe('completed');
    expect(seen).toEqual(spec.activations);
  });
});
