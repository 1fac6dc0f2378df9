import type { Outcome, PayloadType } from '@hsdk/graph';
import { type ExecutionContext, Input, Operator, Output } from '@hsdk/graph';
import { map, Observable } from 'rxjs';
import { nsEach } from '../harness/meters.ts';
import type { Contender } from '../harness/row.ts';
import { Checksum } from './checksum.ts';
import { CountedSource } from './integers.ts';
import { type Compose, pipeline } from './pipeline.ts';

/**
 * A chain, as expressions. Each relay is evaluated from text of its own, because functions from one
 * factory share V8's feedback and users' operators do not. Both sides get the same expressions.
 */
export interface Chain {
  readonly type: PayloadType;
  readonly relays: number;
  /** The payload of sample number `index`. */
  readonly first: string;
  /** What relay number `k` makes of `value`. */
  readonly step: (k: number) => string;
  /** The integer that the sink takes from `value`. */
  readonly last: string;
}

/** A `compute` method, given the expression for what to emit. */
export type Compute = (result: string) => string;

/** A relay as the manual first teaches it. */
export const plainCompute: Compute = (result) =>
  `compute() { const value = this.in.receiveData().unwrap(); return this.out.emit(${result}); }`;

interface Relay extends Operator {
  readonly in: Input;
  readonly out: Output;
}

const texts = new Map<string, unknown>();

/** Evaluates an expression once, so that each repeat meets the same class or function. */
export function evaluate<T>(text: string, type?: PayloadType): T {
  const scope = { Operator, Input, Output, type };
  if (!texts.has(text)) {
    texts.set(
      text,
      new Function(...Object.keys(scope), `return ${text};`)(...Object.values(scope)),
    );
  }
  return texts.get(text) as T;
}

const each = <T>(chain: Chain, make: (result: string, k: number) => T): T[] =>
  Array.from({ length: chain.relays }, (_, k) => make(chain.step(k), k));

/** The peers' relays, which carry a capture time beside each value. */
export function stepsOf<T>(chain: Chain, modifier = ''): ((sample: Carried) => T)[] {
  return each(chain, (result, k) =>
    evaluate(`/* ${k} */ ${modifier} ({ time, value }) => ({ time, value: ${result} })`),
  );
}

/** How the peers carry any payload. */
export interface Carried {
  readonly time: number;
  readonly value: unknown;
}

/** The first and last expressions of a chain, as functions. */
export function endsOf(chain: Chain): [(index: number) => unknown, (value: unknown) => number] {
  return [evaluate(`(index) => (${chain.first})`), evaluate(`(value) => (${chain.last})`)];
}

/** Gives what adds a chain of `count` samples to a graph. */
export function composer(chain: Chain, compute = plainCompute): (count: number) => Compose {
  const { type } = chain;
  const [first, last] = endsOf(chain);
  class Source extends CountedSource {
    readonly out = new Output(type);
    compute(): Outcome {
      const index = this.index++;
      return this.out.emit(first(index), index * 1e6);
    }
  }
  class Sink extends Operator {
    readonly in = new Input(type);
    constructor(private readonly sum: Checksum) {
      super();
    }
    compute(ctx: ExecutionContext): void {
      this.sum.add(last(this.in.receiveData().unwrap()), ctx.activationTime);
    }
  }
  return (count) => (graph, sum) => {
    let { out } = graph.op(Source, 'source', count);
    each(chain, (result, k) => {
      const ports = 'in = new Input(type); out = new Output(type);';
      const text = `/* ${type.kind} */ class Relay${k} extends Operator { ${ports} ${compute(result)} }`;
      const relay = graph.op(evaluate<new () => Relay>(text, type), `relay${k}`);
      graph.addFlow(out, relay.in);
      out = relay.out;
    });
    graph.addFlow(out, graph.op(Sink, 'sink', sum).in);
  };
}

/** The chain in hsdk, in nanoseconds a message. */
export function inHsdk(chain: Chain, compute?: Compute): Contender {
  const compose = composer(chain, compute);
  return (size) => nsEach(size, pipeline(compose(size)));
}

/** The chain's source in RxJS. A bare loop is the quickest that it has. */
export function source$(chain: Chain, count: number): Observable<Carried> {
  const [first] = endsOf(chain);
  return new Observable((subscriber) => {
    for (let index = 0; index < count; index++) {
      subscriber.next({ time: index * 1e6, value: first(index) });
    }
    subscriber.complete();
  });
}

/** Gives what runs the chain once in RxJS. */
export function subscriber(chain: Chain, count: number): () => object {
  const [, last] = endsOf(chain);
  const piped = stepsOf<Carried>(chain).reduce(
    (source, step) => source.pipe(map(step)),
    source$(chain, count),
  );
  const sum = new Checksum();
  return () => {
    piped.subscribe(({ time, value }) => sum.add(last(value), time));
    return { ...sum };
  };
}

/** The chain in RxJS, in nanoseconds a message. */
export function inRxjs(chain: Chain): Contender {
  return (size) => nsEach(size, subscriber(chain, size));
}
