import type { ScopeView } from '@hsdk/graph';
import type { Draft } from '../draft/draft.ts';
import type { OperatorNode } from '../draft/nodes.ts';
import { compareText } from '../draft/order.ts';

function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** Reports unbound clock imports, and once each, the graphs that need a clock and have none. */
export function checkClocks({ view, operators, problems }: Draft): void {
  const timed = new Map<string, OperatorNode>();
  for (const operator of operators.toReversed()) {
    if (operator.needsClockFor && operator.clock === null)
      timed.set(parentOf(operator.path), operator);
  }
  const nameOf = ({ path }: ScopeView): string => `Graph ${path || view.name}`;
  // A parent's path sorts before its children's, which inherit its clock.
  const clocked = new Set<string>();
  for (const scope of view.scopes.toSorted((a, b) => compareText(a.path, b.path))) {
    for (const name of scope.unboundClocks.toSorted(compareText)) {
      const message = `${nameOf(scope)} imports clock '${name}', which nothing binds.`;
      const required = scope.path ? `${scope.path}/${name}` : name;
      problems.report('CLOCK_IMPORT_UNBOUND', scope, message, { required });
    }
    const operator = timed.get(scope.path);
    if (scope.hasDefaultClock || clocked.has(parentOf(scope.path))) {
      clocked.add(scope.path);
    } else if (operator !== undefined || scope.hasFlows) {
      const need = operator
        ? `${operator.needsClockFor} of ${operator.path} needs`
        : 'its flows need';
      const message = `${nameOf(scope)} has no default clock, and ${need} one.`;
      problems.report('TEMPORAL_CLOCK_UNDECLARED', operator ?? scope, message);
    }
  }
}
