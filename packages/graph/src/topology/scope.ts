import { limits } from '../limits.ts';
import { checkName } from '../names.ts';
import { buildOperator } from '../operator/build.ts';
import type { OperatorClass } from '../operator/operator.ts';
import { structureSignature } from '../operator/signature.ts';
import type { Input } from '../ports/input.ts';
import type { Output } from '../ports/output.ts';
import { refusal } from '../refusal.ts';
import { captureValue, withFrozenHint } from './arguments.ts';
import type { CallSite } from './call-site.ts';
import { ClockTable } from './clock-table.ts';
import { createHandle, type InputHandle, PortHandle } from './handles.ts';
import type { OperatorRecord, PortRecord, PortTarget } from './records.ts';
import { checkReplicable, type ReplicateOptions, streamNames } from './replication.ts';
import { Wiring } from './wiring.ts';

/** One port that a new handle shows. */
export interface HandlePort {
  readonly direction: 'input' | 'output';
  readonly name: string;
  readonly port: Input | Output;
  readonly target: PortTarget;
}

const noParams: ReadonlyMap<string, unknown> = new Map();

/** The contents of one graph: its operators, the graphs it embeds, its flows and its clocks. */
export class Scope {
  readonly children: Map<string, OperatorRecord | Scope> = new Map();
  readonly wiring: Wiring = new Wiring();
  readonly clocks: ClockTable = new ClockTable();
  /** The inner ports behind each of the graph's own. */
  readonly exports: Map<Input | Output, PortRecord[]> = new Map();
  /** Its operators and those of the graphs it embeds. */
  readonly operators: OperatorRecord[] = [];
  /** The partition of each child that was given one. */
  readonly placements: Map<string, string> = new Map();
  /** The checks of each async `compose()`: its own, and those of the graphs it embeds. */
  readonly composing: Promise<void>[] = [];
  private readonly handles: Map<unknown, string> = new Map();

  constructor(public site: CallSite) {}

  addOperator(
    Class: OperatorClass,
    name: string,
    args: unknown[],
    site: CallSite,
    replication?: ReplicateOptions,
  ): object {
    this.checkFree(name, 1);
    const blueprint = Object.freeze({ Class, args: captureValue(args, name), params: noParams });
    const built = withFrozenHint(() => buildOperator(blueprint, name));
    if (replication) checkReplicable(name, built);
    const operator: OperatorRecord = {
      name,
      blueprint,
      params: built.params,
      structure: structureSignature(built),
      site,
      replication,
      rank: 0,
      upstream: [],
      downstream: [],
    };
    const handlePorts: HandlePort[] = [];
    for (const direction of ['input', 'output'] as const) {
      for (const { name: own, member: port } of built[`${direction}s`])
        for (const name of streamNames(own, replication?.streams)) {
          const record = {
            operator,
            name,
            type: port.type,
            source: undefined,
            queueDepth: undefined,
          };
          handlePorts.push({ direction, name, port, target: [record] });
        }
    }
    return this.addChild(name, operator, built.properties, handlePorts);
  }

  /** Takes in an operator or a composed graph, and makes its handle. */
  addChild(
    name: string,
    child: OperatorRecord | Scope,
    properties: ReadonlyMap<string, object>,
    handlePorts: readonly HandlePort[],
  ): object {
    const operators = child instanceof Scope ? child.operators : [child];
    this.checkFree(name, operators.length);
    const hasStreams = !(child instanceof Scope) && child.replication?.streams !== undefined;
    const ports = new Map<unknown, object>();
    for (const { direction, name: portName, port, target } of handlePorts) {
      const handle = new PortHandle(direction, `${name}.${portName}`, port.type) as InputHandle;
      this.wiring.register(handle, target);
      const earlier = (ports.get(port) ?? []) as readonly object[];
      ports.set(port, hasStreams ? Object.freeze([...earlier, handle]) : handle);
    }
    const handle = createHandle(properties, ports);
    this.handles.set(handle, name);
    this.children.set(name, child);
    this.wiring.order.append(operators);
    for (const operator of operators) this.operators.push(operator);
    if (child instanceof Scope) this.composing.push(...child.composing);
    return handle;
  }

  /** What a handle of this graph names. */
  resolve(handle: unknown): { name: string; child: OperatorRecord | Scope } {
    const name = this.handles.get(handle);
    const child = name === undefined ? undefined : this.children.get(name);
    if (name !== undefined && child !== undefined) return { name, child };
    const message = 'that is no handle of this graph; use one that its op() or embed() gave';
    throw refusal('InvalidArgument', 'GRAPH_HANDLE_INVALID', message);
  }

  /** Refuses a name that is invalid or taken, and growth past the limit. */
  checkFree(name: string, operators: number): void {
    checkName(name, 'an operator', 'GRAPH_OPERATOR_NAME_INVALID');
    if (this.children.has(name)) {
      const message = `there is already an operator named '${name}'; choose another name`;
      throw refusal('DuplicateName', 'GRAPH_OPERATOR_NAME_DUPLICATE', message);
    }
    if (this.operators.length + operators > limits.operators) {
      const message = `${name} would take the graph past ${limits.operators} operators; split it`;
      throw refusal('ResourceExhausted', 'GRAPH_LIMIT_EXCEEDED', message);
    }
  }
}
