import { Contract, Operator, onReady } from '@hsdk/graph';
import { resetRing } from '../../../dist/threads/rings/ring.js';

/** Reaches into the run, to make its thread begin as if `samples` and `ns` had already passed. */
export class Ager extends Operator {
  constructor(age) {
    super();
    this.age = age;
  }

  contract() {
    return new Contract().trigger(onReady()).completeAfter(0);
  }

  compute() {}

  start({ clock }) {
    const scheduler = clock.scheduler;
    const { samples = 0, ns = 0 } = this.age;
    for (const inlet of scheduler.others?.inlets ?? []) ageInlet(inlet, samples);
    for (const { writer } of scheduler.others?.outlets ?? []) {
      writer.written = writer.limit = samples | 0;
    }
    // The clock starts after every start hook, and before any activation.
    const { start } = clock;
    clock.start = (time) => {
      start.call(clock, time);
      clock.originMs -= ns / 1e6;
      clock.reading += ns;
      if (ns > 0) clock.epochNs -= BigInt(ns);
      scheduler.sweep += samples;
      for (const node of scheduler.nodes.flat()) ageNode(node, samples);
    };
  }
}

function ageInlet({ reader, queue }, samples) {
  resetRing(reader.cells, queue.spec.depth, samples);
  reader.read = samples | 0;
  reader.limit = (samples + queue.spec.depth) | 0;
}

function ageNode(node, samples) {
  if (node.completion.lastActivation === 0) return;
  node.activations += samples;
  if (node.completion.lastActivation > 0) node.completion.lastActivation += samples;
  for (const output of node.outputs) output.emitted = samples;
  for (const { counts, spec } of node.inputs) {
    counts.accepted = counts.delivered = samples;
    if (spec.producer.pull) spec.producer.cell.sequence = samples;
  }
  const end = node.built.instance.driver?.end;
  if (end) end.counts.samples = samples;
  if (end?.builder) end.builder.sequence = end.samplesSent = end.samplesTaken = samples;
}
