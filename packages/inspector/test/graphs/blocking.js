// A stage that keeps the thread of a 30 Hz camera for 100 ms at a time.
import { chain, realtime, Sink, Ticker } from './parts.js';

const block = () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);

export default function blocking() {
  const graph = realtime();
  return chain(graph, graph.op(Ticker, 'camera', { rate: 30 }), graph.op(Sink, 'stage', block));
}
