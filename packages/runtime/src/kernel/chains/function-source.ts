import { OK } from '@hsdk/diagnostics';
import { generateCode } from '@hsdk/graph/add-on';
import { type Bound, invoke } from '../task.ts';

interface Compiled {
  readonly run: Bound['run'];
  readonly Refs: new (values: readonly object[]) => object;
}

/** The functions made so far, by the classes that they call and then by their text. */
class Cache {
  readonly next = new WeakMap<object, Cache>();
  readonly byText = new Map<string, Compiled | undefined>();
}

/** Enough for a graph of many thousand operators. A program that keeps making new graphs starts afresh. */
const MAX_CACHED = 4096;

let cache = new Cache();
let cached = 0;

/**
 * Builds a function that is given its objects as an argument, so that a later run can use it again.
 * V8 inlines a call that only ever meets one class, so there is a function for each list of classes.
 */
export class FunctionSource {
  private readonly values: object[] = [];
  private readonly callees: Bound['run'][] = [];

  /** An expression that calls another generated function. The class of its `refs` tells it apart in the cache. */
  call({ run, refs }: Bound): string {
    return `callee${this.callees.push(run) - 1}(${this.ref(refs)}, state)`;
  }

  /** The same, for a function that must not use up the room which V8 has for inlining in this one. */
  invoke(bound: Bound): string {
    return `invoke(${this.ref(bound)}, state)`;
  }

  /** An expression for an object. */
  ref(value: object): string {
    const index = this.values.indexOf(value);
    return `refs.r${index < 0 ? this.values.push(value) - 1 : index}`;
  }

  /** Undefined where code cannot be generated. */
  compile(body: string): Bound | undefined {
    const { values } = this;
    if (cached >= MAX_CACHED) [cache, cached] = [new Cache(), 0];
    let entry = cache;
    for (const key of values.map(Object.getPrototypeOf)) {
      if (!entry.next.has(key)) entry.next.set(key, new Cache());
      entry = entry.next.get(key) as Cache;
    }
    if (!entry.byText.has(body)) {
      entry.byText.set(body, this.generateCode(body));
      cached++;
    }
    const compiled = entry.byText.get(body);
    return compiled && { run: compiled.run, refs: new compiled.Refs(values) };
  }

  private generateCode(body: string): Compiled | undefined {
    const callees = Object.fromEntries(this.callees.map((run, index) => [`callee${index}`, run]));
    const fields = this.values.map((_, index) => `this.r${index} = values[${index}];`);
    return generateCode(
      { OK, invoke, ...callees },
      `return {
        Refs: function (values) { ${fields.join(' ')} },
        run(refs, state) { let outcome; ${body} },
      };`,
    );
  }
}
