import { lateDeclarationError } from '../operator/class-checks.ts';
import type { ClockKey } from '../time/clocks.ts';
import type { OperatorRecord, PortRecord } from './records.ts';
import { Scope } from './scope.ts';
import type { ClockView, FlowView, GraphView, OperatorView, PortView, ScopeView } from './view.ts';

/** Flattens a graph and all that it embeds into a frozen view. */
export function snapshot(name: string, root: Scope): GraphView {
  const operators: OperatorView[] = [];
  const flows: FlowView[] = [];
  const clocks: ClockView[] = [];
  const scopes: ScopeView[] = [];
  const clockNames = new Map<ClockKey, string | undefined>();
  const paths = new Map<OperatorRecord | undefined, string>();
  const end = ({ operator, name: port }: PortRecord): PortView =>
    Object.freeze({ operator: paths.get(operator) as string, port });
  const composed = root.composing.length > 0 ? Promise.all(root.composing) : undefined;
  composed?.catch(() => {});
  // A run asks through its operators, so without any it would pass for complete.
  if (composed && root.operators.length === 0) throw lateDeclarationError(`compose() of ${name}`);

  function visit(scope: Scope, path: string, inherited?: string, around?: string): void {
    const prefix = path && `${path}/`;
    const unboundClocks: string[] = [];
    for (const [key, { source, boundTo }] of scope.clocks.records) {
      if (source) clocks.push(Object.freeze({ name: prefix + key.name, source }));
      else if (!boundTo) unboundClocks.push(key.name);
      clockNames.set(key, source ? prefix + key.name : boundTo && clockNames.get(boundTo));
    }
    const defaultKey = scope.clocks.default;
    const clock = defaultKey ? clockNames.get(defaultKey) : inherited;
    scopes.push(
      Object.freeze({
        path,
        hasFlows: scope.wiring.flows.length > 0,
        hasDefaultClock: defaultKey !== undefined,
        unboundClocks: Object.freeze(unboundClocks),
        site: scope.site,
      }),
    );
    for (const [childName, child] of scope.children) {
      const placed = scope.placements.get(childName);
      const partition = placed === undefined ? around : prefix + placed;
      if (child instanceof Scope) {
        visit(child, prefix + childName, clock, partition);
        continue;
      }
      const { structure, site, replication } = child;
      const blueprint = composed
        ? Object.freeze({ ...child.blueprint, composed })
        : child.blueprint;
      paths.set(child, prefix + childName);
      operators.push(
        Object.freeze({
          path: prefix + childName,
          blueprint,
          structure,
          clock,
          partition,
          site,
          ...(replication && { replication }),
        }),
      );
    }
    for (const flow of scope.wiring.flows) {
      flows.push(Object.freeze({ ...flow, from: end(flow.from), to: end(flow.to) }));
    }
  }

  visit(root, '');
  for (const list of [operators, flows, clocks, scopes]) Object.freeze(list);
  return Object.freeze({ name, operators, flows, clocks, clockNames, scopes });
}
