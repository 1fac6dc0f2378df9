import type { Graph, Outcome, OutputHandle, t } from '@hsdk/graph';
import { map } from 'rxjs';
import { nsEach } from '../harness/meters.ts';
import type { Trial } from '../harness/row.ts';
import { Checksum } from './checksum.ts';
import { Stage } from './integers.ts';
import { counter$, type Stamped } from './stamped.ts';

/** Eight different steps. Each is written out, since classes from one factory share V8's feedback. */
export const relayClasses: readonly (new () => Stage)[] = [
  class extends Stage {
    compute(): Outcome {
      return this.out.emit(this.in.receiveData().unwrap() + 1);
    }
  },
  class extends Stage {
    compute(): Outcome {
      return this.out.emit(this.in.receiveData().unwrap() ^ 5);
    }
  },
  class extends Stage {
    compute(): Outcome {
      return this.out.emit(this.in.receiveData().unwrap() + 7);
    }
  },
  class extends Stage {
    compute(): Outcome {
      return this.out.emit(this.in.receiveData().unwrap() & 0xffffff);
    }
  },
  class extends Stage {
    compute(): Outcome {
      return this.out.emit(this.in.receiveData().unwrap() * 3);
    }
  },
  class extends Stage {
    compute(): Outcome {
      return this.out.emit(this.in.receiveData().unwrap() - 11);
    }
  },
  class extends Stage {
    compute(): Outcome {
      return this.out.emit(this.in.receiveData().unwrap() >> 1);
    }
  },
  class extends Stage {
    compute(): Outcome {
      return this.out.emit(this.in.receiveData().unwrap() | 2);
    }
  },
];

/** Adds the eight relays after `first`, and gives the last one's output. */
export function addRelays(graph: Graph, first: OutputHandle<typeof t.i32>): typeof first {
  return relayClasses.reduce((out, Relay, index) => {
    const relay = graph.op(Relay, `relay${index}`);
    graph.addFlow(out, relay.in);
    return relay.out;
  }, first);
}

/** The same steps, for the peers. */
export const relayFunctions: readonly ((sample: Stamped) => Stamped)[] = [
  ({ time, value }) => ({ time, value: value + 1 }),
  ({ time, value }) => ({ time, value: value ^ 5 }),
  ({ time, value }) => ({ time, value: value + 7 }),
  ({ time, value }) => ({ time, value: value & 0xffffff }),
  ({ time, value }) => ({ time, value: value * 3 }),
  ({ time, value }) => ({ time, value: value - 11 }),
  ({ time, value }) => ({ time, value: value >> 1 }),
  ({ time, value }) => ({ time, value: value | 2 }),
];

/** The eight steps in RxJS. */
export function rxjsChain(size: number, first$ = counter$(size)): Promise<Trial> {
  const sum = new Checksum();
  const chain = relayFunctions.reduce((source, step) => source.pipe(map(step)), first$);
  return nsEach(size, () => {
    chain.subscribe(({ time, value }) => sum.add(value, time));
    return { ...sum };
  });
}
