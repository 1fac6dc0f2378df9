import { Contract, Input, ns, Operator, type Outcome, Output, onAligned, t } from '@hsdk/graph';
import { connect, map, type Observable, zip } from 'rxjs';
import { nsEach } from '../../harness/meters.ts';
import type { Row, Trial } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { Checksum } from '../../workloads/checksum.ts';
import { Counter, Sum } from '../../workloads/integers.ts';
import { pipeline } from '../../workloads/pipeline.ts';
import { relayClasses, relayFunctions } from '../../workloads/relays.ts';
import { counter$, type Stamped } from '../../workloads/stamped.ts';

const DEPTH = 20;

class Rejoin extends Operator {
  readonly left = new Input(t.i32);
  readonly right = new Input(t.i32);
  readonly out = new Output(t.i32);

  override contract(): Contract {
    return new Contract().trigger(onAligned({ ports: [this.left, this.right], window: ns(0) }));
  }

  compute(): Outcome {
    const sum = this.left.receiveData().unwrap() + this.right.receiveData().unwrap();
    return this.out.emit(sum & 0xffffff);
  }
}

function hsdk(size: number): Promise<Trial> {
  const work = pipeline((graph, sum) => {
    let { out } = graph.op(Counter, 'source', size);
    for (let level = 0; level < DEPTH; level++) {
      const join = graph.op(Rejoin, `join${level}`);
      for (const [side, port] of [join.left, join.right].entries()) {
        const relay = graph.op(relayClasses[(2 * level + side) % 8], `relay${level}_${side}`);
        graph.addFlow(out, relay.in);
        graph.addFlow(relay.out, port);
      }
      out = join.out;
    }
    graph.addFlow(out, graph.op(Sum, 'sink', sum).in);
  });
  return nsEach(size, work);
}

function rxjs(size: number): Promise<Trial> {
  const sum = new Checksum();
  let piped = counter$(size);
  for (let level = 0; level < DEPTH; level++) {
    const branch = (shared: Observable<Stamped>, side: number): Observable<Stamped> =>
      shared.pipe(map(relayFunctions[(2 * level + side) % 8]));
    piped = piped.pipe(
      connect((shared) => zip(branch(shared, 0), branch(shared, 1))),
      map(([left, right]) => ({ time: left.time, value: (left.value + right.value) & 0xffffff })),
    );
  }
  return nsEach(size, () => {
    piped.subscribe(({ time, value }) => sum.add(value, time));
    return { ...sum };
  });
}

export default {
  work: 'twenty diamonds in a row: a fork, two relays, and a join of equal capture times',
  unit: 'ns a message',
  size: { full: 200_000, quick: 40_000 },
  contenders: { hsdk, 'RxJS 7': rxjs },
  targets: [faster('RxJS 7', 2)],
} satisfies Row;
