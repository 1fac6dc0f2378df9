import { Contract, Graph, Input, Operator, Output, onReady, RealtimeClock, t } from '@hsdk/graph';
import { createTensor } from '@hsdk/tensor';

const spec = { dtype: 'u8', shape: [{ max: 9 }] };
const host = t.tensor(spec);
const gpu = t.tensor({ ...spec, memory: 'gpu' });

/** Frames of every length, most of them no whole number of words. */
export const frameAt = (index) => Array.from({ length: 1 + (index % 9) }, (_, i) => index + i);

class Source extends Operator {
  out = new Output(host);
  index = 0;
  constructor(count) {
    super();
    this.count = count;
  }
  contract() {
    return new Contract().trigger(onReady()).completeAfter(this.count);
  }
  compute() {
    const frame = frameAt(this.index++);
    return this.out.emit(createTensor('u8', [frame.length], Uint8Array.from(frame)));
  }
}

/** It never waits for the device, so its slots are lent again while work on them is queued. */
class Up extends Operator {
  in = new Input(host);
  out = new Output(gpu);
  constructor(fault) {
    super();
    this.fault = fault;
  }
  compute({ device }) {
    const frame = this.in.receiveData().unwrap();
    if (this.fault === 'emits a host tensor') return this.out.emit(frame.clone());
    const loan = this.out.allocateTensor(frame.shape).unwrap();
    const overruns = this.fault === 'overruns' && frame.data[0] === 3;
    device.write(loan.deviceBuffer, overruns ? new Uint8Array(64) : frame.data);
    return this.out.emit(loan);
  }
}

/** Nor does this one, which lets go of each tensor as soon as it has asked for its bytes. */
class Down extends Operator {
  in = new Input(gpu);
  reads = [];
  compute({ device }) {
    const { deviceBuffer, shape } = this.in.receiveData().unwrap();
    const bytes = new Uint8Array(shape[0]);
    this.reads.push(device.read(deviceBuffer, bytes).then((isSound) => isSound && [...bytes]));
  }
  async stop() {
    const channel = new BroadcastChannel('frames');
    channel.postMessage((await Promise.all(this.reads)).filter(Boolean));
    channel.close();
  }
}

export default ({ count = 40, fault, onWorker = [] } = {}) => {
  const graph = new Graph('device', { defaultClock: new RealtimeClock() });
  const ops = {
    source: graph.op(Source, 'source', count),
    up: graph.op(Up, 'up', fault),
    down: graph.op(Down, 'down'),
  };
  graph.addFlow(ops.source.out, ops.up.in);
  graph.addFlow(ops.up.out, ops.down.in);
  if (onWorker.length > 0)
    graph.partition(
      'worker',
      onWorker.map((name) => ops[name]),
    );
  return graph;
};
