import type { GraphSketch, SketchEvent } from '@hsdk/testing';
import { checkBalance, checkPools } from '../counts.ts';
import { checkRestarts, checkState } from '../ending.ts';
import { check, follow } from '../fault.ts';
import { labelOf } from '../labels.ts';
import { checkLosses, TOO_SHORT } from '../losses.ts';
import { depthOf, type Run } from '../run.ts';
import { Consumer } from './consumer.ts';
import { type Emissions, Stream } from './stream.ts';

/** Reads from the log what each operator emitted. */
function emissionsOf(graph: GraphSketch, { entries, staleness }: Run): Emissions[] {
  const all = graph.map(
    ({ outputs }): Emissions => ({ sent: outputs.map(() => []), lastEntry: 0 }),
  );
  for (const [by, { event, operator }] of entries.entries()) {
    if (operator < 0) continue;
    const { sent, lastEntry: after } = all[operator];
    all[operator].lastEntry = by;
    if (event.kind !== 'emit' || event.refusal) continue;
    const { output, data, captureTime: time } = event;
    const [sequence, arrivedAt] = [sent[output].length, entries[after].now - staleness];
    sent[output].push({ data, time, sequence, arrivedAt, round: 0, after, by });
  }
  return all;
}

function consumersOf(graph: GraphSketch, run: Run): Consumer[] {
  const emissions = emissionsOf(graph, run);
  return graph.map((sketch, index) => {
    const name = run.names[index];
    const streams = sketch.flows.map((flow, port) => {
      const path = `${name}.in[${port}]`;
      const [producer, out] = flow.from ?? [-1, -1];
      return new Stream({
        path,
        depth: depthOf(run, path),
        label: labelOf(graph, index, port),
        rules: sketch.contract.inputs[port],
        flow,
        output: graph[producer]?.outputs[out],
        producer: emissions[producer],
        resetAfterMs: sketch.contract.resetAfterMs ?? 1000,
        counts: run.stats.inputs[path],
      });
    });
    return new Consumer(sketch, name, streams);
  });
}

/** A blocking driver's sample keeps its place until its activation ends, so no later one may take it. */
function checkRoom({ sketch, drivers }: Consumer, event: SketchEvent, entry: number): void {
  if (event.kind !== 'return' || sketch.contract.trigger.kind === 'onAligned') return;
  for (const { blocks, sent, next, is } of drivers) {
    if (!blocks || sketch.contract.trigger.kind === 'onAnyInput') continue;
    const early = sent[next - 1 + is.depth];
    check(!(early?.by < entry), () => `${is.path} was sent more than it holds`);
  }
}

/** While every thread is asleep, no operator has both work and room. If one has, a wake-up was lost. */
function checkAsleep(consumers: readonly Consumer[], entry: number, now: number): void {
  for (const [index, producer] of consumers.entries()) {
    const mayHold = (consumer: Consumer): boolean =>
      consumer.streams.some((it) => it.is.flow.from?.[0] === index && consumer.mayHold(it, entry));
    check(
      !producer.hasWork(entry, now) || consumers.some(mayHold),
      () => `${producer.name} could run, but its thread went on sleeping`,
    );
  }
}

function checkCounts(consumer: Consumer, run: Run): void {
  const { name, activations, streams, drivers, sketch } = consumer;
  const counted = run.stats.operators[name].activations;
  check(counted === activations, () => `${name} ran ${activations} times, not ${counted}`);
  for (const stream of streams) {
    const { path, depth, counts } = stream.is;
    const { sent, delivered, blocks } = stream;
    const expect = checkBalance(path, counts, sent.length, delivered.size);
    expect(counts.queued === 0, 'the run has ended');
    expect(counts.highWater <= depth, 'its depth is', depth);
    expect(counts.dropped[blocks ? 'overflow' : 'rolled'] === 0, 'the reason is wrong');
    const room = Math.min(depth, stream.is.label.backlog);
    expect(stream.overflowed <= Math.max(0, sent.length - room), 'it had room');
    const isDriver = drivers.includes(stream) && sketch.contract.trigger.kind !== 'onAligned';
    if (isDriver) expect(counts.dropped.rolled === 0, 'it must hold its producer');
    const { lacked } = stream;
    const mayHaveDropped = stream.mayHaveDropped(sent.length, consumer.mayStepBack);
    checkLosses([{ ...stream.is, blocks, joins: !isDriver, lacked, mayHaveDropped }], run);
  }
}

/**
 * Checks a run on several threads. The log has one order, but nobody outside knows when a thread took
 * in what was sent to it. So each reading must be right for something that can have arrived.
 */
export function checkThreads(graph: GraphSketch, run: Run): void {
  const consumers = consumersOf(graph, run);
  const stop = run.entries.flatMap(({ event }) => (event.kind === 'stop' ? event : [])).at(0);
  const isCalm =
    run.state === 'completed' && run.entries.every(({ event }) => event.kind !== 'restart');
  follow(run.entries, ({ event, operator, now }, entry) => {
    const consumer = consumers[operator];
    if (event.kind === 'idle' && isCalm) checkAsleep(consumers, entry, now - run.staleness);
    if (consumer === undefined) return;
    if (!consumer.calledFinish) checkRoom(consumer, event as SketchEvent, entry);
    consumer.take(event as SketchEvent, entry, now);
    if (event.kind !== 'emit' || event.refusal === undefined) return;
    const sheds = graph[operator].outputs[event.output].onFull === 'refuse';
    check(
      event.refusal === 'Closed' ? run.state !== 'completed' : sheds,
      () => `${consumer.name} was refused an emit within its budget, with ${event.refusal}`,
    );
  });
  check(run.state !== 'running', () => 'the run never ended');
  for (const consumer of consumers) checkCounts(consumer, run);
  checkPools(run.stats);
  checkRestarts(run);
  const threw = run.entries.some(
    ({ event }) => event.kind === 'return' && event.ends === 'throwing',
  );
  const mustFail = consumers.some(({ attempts }) => attempts.fatal);
  const errors = {
    [TOO_SHORT]: true,
    // One that throws as the run halts is not restarted.
    RUNTIME_OPERATOR_CALLBACK_FAILED: mustFail || (threw && (!!stop || run.state === 'failed')),
  };
  checkState(run, { errors, mustFail, stopped: stop !== undefined });
  if (run.state === 'failed' || (stop && !stop.drain)) return;
  if (consumers.every(({ activations }) => activations === 0) && stop) return;
  for (const consumer of consumers) {
    const { name, completed, calledFinish, sketch } = consumer;
    check(run.stats.operators[name].state === 'finished', () => `${name} never finished`);
    check(calledFinish || !sketch.finish || stop, () => `${name} left out finish()`);
    if (!completed) consumer.checkSpent(run.entries.length);
  }
}
