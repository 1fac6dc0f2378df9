import { type ExecutionContext, Input, Operator, type Outcome, Output, t } from '@hsdk/graph';
import { map, Observable } from 'rxjs';
import { nsEach } from '../../harness/meters.ts';
import type { Row, Trial } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { Checksum } from '../../workloads/checksum.ts';
import { CountedSource } from '../../workloads/integers.ts';
import { pipeline } from '../../workloads/pipeline.ts';
import { addRelays, relayFunctions } from '../../workloads/relays.ts';
import type { Stamped } from '../../workloads/stamped.ts';

/** Gives no capture time, so each sample gets the clock's. */
class Unstamped extends CountedSource {
  readonly out = new Output(t.i32);

  compute(): Outcome {
    return this.out.emit(this.index++);
  }
}

/** Times differ from run to run, so the sums count those that did not step back. */
class Ordered extends Operator {
  readonly in = new Input(t.i32);
  private last = -0.5;

  constructor(private readonly sum: Checksum) {
    super();
  }

  compute({ activationTime }: ExecutionContext): void {
    this.sum.add(this.in.receiveData().unwrap(), Number(activationTime >= this.last));
    this.last = activationTime;
  }
}

function hsdk(size: number): Promise<Trial> {
  const work = pipeline((graph, sum) => {
    const out = addRelays(graph, graph.op(Unstamped, 'source', size).out);
    graph.addFlow(out, graph.op(Ordered, 'sink', sum).in);
  });
  return nsEach(size, work);
}

function rxjs(size: number): Promise<Trial> {
  const sum = new Checksum();
  const seen = { last: -0.5 };
  const source = new Observable<Stamped>((subscriber) => {
    for (let value = 0; value < size; value++) subscriber.next({ time: performance.now(), value });
    subscriber.complete();
  });
  const chain = relayFunctions.reduce((piped, step) => piped.pipe(map(step)), source);
  return nsEach(size, () => {
    chain.subscribe(({ time, value }) => {
      sum.add(value, Number(time >= seen.last));
      seen.last = time;
    });
    return { ...sum };
  });
}

export default {
  work: 'the chain, from a source whose samples take the time of the real-time clock',
  unit: 'ns a message',
  size: { full: 3_000_000, quick: 600_000 },
  contenders: { hsdk, 'RxJS 7': rxjs },
  targets: [faster('RxJS 7', 2)],
} satisfies Row;
