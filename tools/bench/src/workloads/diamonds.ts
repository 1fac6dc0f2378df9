import { Contract, Input, ns, Operator, type Outcome, Output, onAligned, t } from '@hsdk/graph';
import { connect, map, type Observable, zip } from 'rxjs';
import { Checksum } from './checksum.ts';
import { Counter, Sum } from './integers.ts';
import type { Compose } from './pipeline.ts';
import { relayClasses, relayFunctions } from './relays.ts';
import { counter$, type Stamped } from './stamped.ts';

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

/** Gives what adds a row of diamonds, and `size` samples for it, to a graph. */
export function diamonds(depth: number, size: number): Compose {
  return (graph, sum) => {
    let { out } = graph.op(Counter, 'source', size);
    for (let level = 0; level < depth; level++) {
      const join = graph.op(Rejoin, `join${level}`);
      for (const [side, port] of [join.left, join.right].entries()) {
        const relay = graph.op(relayClasses[(2 * level + side) % 8], `relay${level}_${side}`);
        graph.addFlow(out, relay.in);
        graph.addFlow(relay.out, port);
      }
      out = join.out;
    }
    graph.addFlow(out, graph.op(Sum, 'sink', sum).in);
  };
}

/** Gives what runs the same in RxJS. */
export function rxjsDiamonds(depth: number, size: number): () => object {
  const sum = new Checksum();
  let piped = counter$(size);
  for (let level = 0; level < depth; level++) {
    const branch = (shared: Observable<Stamped>, side: number): Observable<Stamped> =>
      shared.pipe(map(relayFunctions[(2 * level + side) % 8]));
    piped = piped.pipe(
      connect((shared) => zip(branch(shared, 0), branch(shared, 1))),
      map(([left, right]) => ({ time: left.time, value: (left.value + right.value) & 0xffffff })),
    );
  }
  return () => {
    piped.subscribe(({ time, value }) => sum.add(value, time));
    return { ...sum };
  };
}
