// Makes a run begin as if it had gone on for long. Each thread imports the graph, and so is aged.
import { resetRing } from '../../../dist/rings/ring.js';
import { Partition } from '../../../dist/session/partition.js';
import { Link } from '../../../dist/threads/link.js';
import { SharedClock } from '../../../dist/threads/shared-clock.js';

const age = { samples: 0, ns: 0 };

/** Sets the age of the runs that follow on this thread. */
export function setAge({ samples = 0, ns = 0 }) {
  Object.assign(age, { samples, ns });
}

function before(Class, name, act) {
  const method = Class.prototype[name];
  Class.prototype[name] = function (...args) {
    act(this);
    return method.apply(this, args);
  };
}

before(Link, 'attach', ({ partition, parts: { graph, commons } }) => {
  if (partition !== 0) return;
  for (const { id, input, ring } of graph.flows) {
    const { depth } = graph.inputs[input];
    if (ring) resetRing(new Int32Array(commons.rings[id].control), depth, age.samples);
  }
});

before(Partition, 'start', ({ nodes, scheduler }) => {
  scheduler.sweep += age.samples;
  for (const node of nodes) {
    node.activations += age.samples;
    if (node.lastActivation > 0) node.lastActivation += age.samples;
    for (const output of node.outputs) output.emitted = age.samples;
    for (const { tally, spec } of node.inputs) {
      tally.accepted = tally.delivered = spec.sender.emitted = age.samples;
    }
  }
});

const { start } = SharedClock.prototype;
SharedClock.prototype.start = function (time) {
  start.call(this, time);
  this.originMs -= age.ns / 1e6 / this.speed;
  this.reading += age.ns;
};
