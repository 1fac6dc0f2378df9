import { limits } from './limits.ts';
import { checkLabel } from './names.ts';
import { checkSynchronous, lateDeclarationError } from './operator/class-checks.ts';
import type { Operator, OperatorClass } from './operator/operator.ts';
import { checkOptions } from './options.ts';
import type { PayloadType } from './payload/payload-type.ts';
import type { Input } from './ports/input.ts';
import type { Output } from './ports/output.ts';
import { refusal } from './refusal.ts';
import type { ClockKey, ClockSource } from './time/clocks.ts';
import { addEndpoint, type ExportOptions, type ImportOptions } from './topics/add.ts';
import { captureValue, withFrozenHint } from './topology/arguments.ts';
import { CallSite } from './topology/call-site.ts';
import { embedScope, exportInput, exportOutput } from './topology/embedding.ts';
import {
  FlowHandle,
  type HandleTo,
  type InputHandle,
  type OperatorHandle,
  type OutputHandle,
  type ParamValues,
  type StreamsHandle,
} from './topology/handles.ts';
import { recordParamEdit } from './topology/origin.ts';
import { assignDocument, assignParams } from './topology/parameters.ts';
import { addPartition } from './topology/partitions.ts';
import { type ReplicateOptions, readReplication } from './topology/replication.ts';
import { Scope } from './topology/scope.ts';
import { snapshot } from './topology/snapshot.ts';
import type { GraphView } from './topology/view.ts';
import type { ConnectionOptions } from './topology/wiring.ts';

/** Options of a {@link Graph}. */
export interface GraphOptions {
  /** Adds this clock under the name `'default'`, and makes it the default. */
  readonly defaultClock?: ClockSource;
}

/** How many calls of `embed()` are under way, be they in constructors or in `compose()`. */
let nesting = 0;

/**
 * Operators and the flows between them. A call that is refused throws a `RuntimeError` and leaves
 * the graph as it was. Extend it, with ports as fields and a `compose()`, to make a reusable graph.
 */
export class Graph {
  /** What plans and reports call the graph. */
  readonly name: string;
  #contents: Scope | undefined;
  #composed = false;
  #embeddedAs: string | undefined;

  constructor(name = 'graph', options: GraphOptions = {}) {
    checkLabel(name, 'a graph', 'GRAPH_OPERATOR_NAME_INVALID');
    checkOptions('a graph', options, ['defaultClock']);
    this.name = name;
    this.#contents = new Scope(new CallSite());
    if (options.defaultClock !== undefined) {
      this.setDefaultClock(this.addClock('default', options.defaultClock));
    }
  }

  /** Builds a reusable graph's contents. It is called once, by `embed()` or the first `view()`. */
  compose?(): void;

  /** Adds an operator. Plain objects and arrays among `args` are copied and frozen. */
  op<O extends Operator, A extends unknown[]>(
    Class: OperatorClass<O, A>,
    name: string,
    ...args: NoInfer<A>
  ): OperatorHandle<O> {
    const site = new CallSite();
    const handle = this.#scope.addOperator(Class as unknown as OperatorClass, name, args, site);
    return handle as OperatorHandle<O>;
  }

  /**
   * Adds an operator with one input as several instances, each on a thread of its own. The next free
   * one takes the next sample, and results leave in the order of their inputs. With `streams`, every
   * port is an array. To run the graph, load it with `loadGraph`.
   */
  replicate<O extends Operator, A extends unknown[]>(
    Class: OperatorClass<O, A>,
    name: string,
    options: ReplicateOptions & { readonly streams: number },
    ...args: NoInfer<A>
  ): StreamsHandle<O>;
  replicate<O extends Operator, A extends unknown[]>(
    Class: OperatorClass<O, A>,
    name: string,
    options: ReplicateOptions & { readonly streams?: undefined },
    ...args: NoInfer<A>
  ): OperatorHandle<O>;
  replicate(
    Class: OperatorClass,
    name: string,
    options: ReplicateOptions,
    ...args: unknown[]
  ): object {
    const site = new CallSite();
    return this.#scope.addOperator(Class, name, args, site, readReplication(name, options));
  }

  /** Connects an output to an input. An output may feed many inputs; an input has one source. */
  addFlow<P extends PayloadType>(
    output: OutputHandle<NoInfer<P>>,
    input: InputHandle<P>,
    options: ConnectionOptions = {},
  ): FlowHandle {
    this.#scope.wiring.connect(output, input, options, new CallSite());
    return new FlowHandle(output, input);
  }

  /** Takes in a topic from another process, as an output to pass to `addFlow`. */
  importTopic<P extends PayloadType>(
    uri: string,
    type: P,
    options: ImportOptions = {},
  ): OutputHandle<P> {
    const site = new CallSite();
    return addEndpoint(this.#scope, 'import', uri, type, options, site) as OutputHandle<P>;
  }

  /** Offers a topic to other processes, as an input to pass to `addFlow`, whose policy it takes. */
  exportTopic<P extends PayloadType>(
    uri: string,
    type: P,
    options: ExportOptions = {},
  ): InputHandle<P> {
    const site = new CallSite();
    return addEndpoint(this.#scope, 'export', uri, type, options, site) as InputHandle<P>;
  }

  /** Declares a clock. */
  addClock(name: string, clock: ClockSource): ClockKey {
    return this.#scope.clocks.add(name, clock);
  }

  /** Declares a clock that the parent graph provides with `bindClock`. */
  importClock(name: string): ClockKey {
    return this.#scope.clocks.import(name);
  }

  /** Chooses the clock that the graph's operators run on. */
  setDefaultClock(key: ClockKey): void {
    this.#scope.clocks.default = this.#scope.clocks.own(key);
  }

  /** The key of the default clock, if there is one. */
  get defaultClock(): ClockKey | undefined {
    return this.#scope.clocks.default;
  }

  /** Provides a clock that an embedded graph imports. */
  bindClock(child: OperatorHandle<Graph>, name: string, key: ClockKey): void {
    const found = this.#scope.resolve(child);
    if (!(found.child instanceof Scope)) refuseHandle(`${found.name} is no embedded graph`);
    found.child.clocks.bind(name, this.#scope.clocks.own(key), found.name);
  }

  /** Sets some of an operator's parameters: all of the values or, if one is refused, none. */
  setParams<O extends Operator>(handle: HandleTo<O>, values: NoInfer<ParamValues<O>>): void {
    const { name: path, child: operator } = this.#scope.resolve(handle);
    if (operator instanceof Scope) refuseHandle(`${path} is a graph; use setParamsByPath()`);
    assignParams(operator, path, values);
    recordParamEdit(this, { [path]: values });
  }

  /**
   * Sets parameters by operator path: all or none. `{ 'rig/fusion': { gain: 2 } }`,
   * `{ rig: { fusion: { gain: 2 } } }` and `{ 'rig/fusion.gain': 2 }` all say the same.
   */
  setParamsByPath(document: Readonly<Record<string, unknown>>): void {
    this.#compose();
    assignDocument(this.#scope, this.name, document);
    recordParamEdit(this, document);
  }

  /**
   * Gives these operators and embedded graphs a worker thread; the rest share the caller's. To run
   * a graph that has partitions, load it with `loadGraph`.
   */
  partition(name: string, handles: readonly OperatorHandle[]): void {
    addPartition(this.#scope, name, handles);
  }

  /** Adds a reusable graph. Its operators join this graph's, under `name/`. */
  embed<G extends Graph, A extends unknown[]>(
    Class: new (...args: A) => G,
    name: string,
    ...args: NoInfer<A>
  ): OperatorHandle<G> {
    this.#scope.checkFree(name, 0);
    if (!(Class?.prototype instanceof Graph)) {
      const message = `${name} needs a class that extends Graph; add an operator with op()`;
      throw refusal('InvalidArgument', 'GRAPH_OPERATOR_CLASS_INVALID', message);
    }
    if (nesting === limits.nesting) {
      const message = `${name} is nested over ${limits.nesting} deep; does a graph embed itself?`;
      throw refusal('ResourceExhausted', 'GRAPH_LIMIT_EXCEEDED', message);
    }
    let child: G;
    nesting++;
    try {
      child = withFrozenHint(() => new Class(...captureValue(args, name)));
      child.#compose();
    } finally {
      nesting--;
    }
    const scope = child.#scope;
    scope.site = new CallSite();
    child.dispose();
    child.#embeddedAs = name;
    return embedScope(this.#scope, name, child, scope) as OperatorHandle<G>;
  }

  /** Lets one of this graph's own inputs feed an inner input. It may feed several. */
  exportInput<P extends PayloadType>(own: Input<NoInfer<P>>, inner: InputHandle<P>): void {
    exportInput(this, this.#scope, own, inner);
  }

  /** Lets an inner output be one of this graph's own. */
  exportOutput<P extends PayloadType>(own: Output<P>, inner: OutputHandle<NoInfer<P>>): void {
    exportOutput(this, this.#scope, own, inner);
  }

  /** A frozen snapshot, which later changes to the graph do not touch. */
  view(): GraphView {
    this.#compose();
    return snapshot(this.name, this.#scope);
  }

  /** Lets go of the contents, which ends every handle. Views and plans live on. */
  dispose(): void {
    this.#contents = undefined;
  }

  get #scope(): Scope {
    if (this.#embeddedAs !== undefined)
      throw lateDeclarationError(`compose() of ${this.#embeddedAs}`);
    return this.#contents ?? refuseHandle(`graph ${this.name} is disposed; compose a new one`);
  }

  #compose(): void {
    if (this.#composed) return;
    this.#composed = true;
    try {
      const method = `compose() of ${this.constructor.name || this.name}`;
      const done = checkSynchronous(this.compose?.(), method);
      if (done !== undefined) this.#scope.composing.push(done);
    } catch (error) {
      // Half of a graph must not pass for the whole on a second try.
      this.dispose();
      throw error;
    }
  }
}

function refuseHandle(message: string): never {
  throw refusal('InvalidArgument', 'GRAPH_HANDLE_INVALID', message);
}
