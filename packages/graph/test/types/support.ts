import { Graph, Input, Operator, Output, type PayloadType } from '@hsdk/graph';

export const graph = new Graph('types');

/** A handle with one input and one output of a type. */
export function relay<P extends PayloadType>(type: P) {
  class Relay extends Operator {
    readonly in = new Input(type);
    readonly out = new Output(type);
    compute() {
      return this.out.emit(this.in.receiveData().unwrap());
    }
  }
  return graph.op(Relay, 'relay');
}

/** Type-checks only when the two types are the same. */
export declare function same<A, B>(...proof: Same<A, B> extends true ? [] : [never]): void;
type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
