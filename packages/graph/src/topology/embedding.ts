import { Members } from '../operator/members.ts';
import { Input } from '../ports/input.ts';
import { Output } from '../ports/output.ts';
import { refusal } from '../refusal.ts';
import { checkCompatible } from './compatibility.ts';
import type { InputHandle, OutputHandle } from './handles.ts';
import type { HandlePort, Scope } from './scope.ts';
import { checkUnconnected } from './wiring.ts';

function refuseExport(message: string): never {
  throw refusal('InvalidArgument', 'GRAPH_EXPORT_INVALID', message);
}

function ownPortName(graph: object, port: unknown, kind: typeof Input | typeof Output): string {
  const ports = new Members(graph, 'the graph').of<Input | Output>(kind);
  const name = ports.find(({ member }) => member === port)?.name;
  return name ?? refuseExport(`the port to export must be an ${kind.name} field of the graph`);
}

/** Lets a graph's own input feed an inner one. */
export function exportInput(graph: object, scope: Scope, own: Input, inner: InputHandle): void {
  const path = ownPortName(graph, own, Input);
  const target = scope.wiring.resolve(inner, 'input');
  checkCompatible({ path, type: own.type }, inner);
  checkUnconnected(target, inner);
  for (const port of target) port.source = 'exported';
  scope.exports.set(own, [...(scope.exports.get(own) ?? []), ...target]);
}

/** Lets an inner output be the graph's own. */
export function exportOutput(graph: object, scope: Scope, own: Output, inner: OutputHandle): void {
  const path = ownPortName(graph, own, Output);
  const target = scope.wiring.resolve(inner, 'output');
  checkCompatible(inner, { path, type: own.type });
  if (scope.exports.has(own)) refuseExport(`output '${path}' is already exported`);
  scope.exports.set(own, [...target]);
}

/** Flattens a composed graph into its parent, whose flows then reach the inner ports directly. */
export function embedScope(parent: Scope, name: string, graph: object, scope: Scope): object {
  const members = new Members(graph, name);
  members.checkNames();
  const handlePorts: HandlePort[] = [];
  for (const { name: portName, member: port } of [...members.of(Input), ...members.of(Output)]) {
    const direction = port instanceof Input ? 'input' : 'output';
    const ports =
      scope.exports.get(port) ??
      refuseExport(`${name}.${portName} leads nowhere; export this ${direction} in compose()`);
    for (const inner of ports) {
      inner.source = undefined;
      if (port instanceof Input) inner.queueDepth = port.queueDepth ?? inner.queueDepth;
    }
    handlePorts.push({ direction, name: portName, port, target: ports });
  }
  return parent.addChild(name, scope, members.properties, handlePorts);
}
