// 200 operators in embedded graphs, whose paths differ only near their ends.
import { Graph, RealtimeClock } from '@hsdk/graph';
import { chain, Relay, Sink, Ticker } from './parts.js';

class Channel extends Graph {
  compose() {
    this.setDefaultClock(this.importClock('clock'));
    const relays = ['highpass', 'notch', 'lowpass'].map((name) => this.op(Relay, name));
    chain(this, this.op(Ticker, 'electrode', { rate: 5 }), ...relays, this.op(Sink, 'store'));
  }
}

class Channels extends Graph {
  compose() {
    const clock = this.importClock('clock');
    for (let at = 0; at < 20; at++) {
      this.bindClock(this.embed(Channel, `channel_number_${at}`), 'clock', clock);
    }
  }
}

export default function nested() {
  const graph = new Graph('nested');
  const clock = graph.addClock('clock', new RealtimeClock());
  for (const side of ['left_array', 'right_array']) {
    graph.bindClock(graph.embed(Channels, side), 'clock', clock);
  }
  return graph;
}
