import type { Token } from '@hsdk/diagnostics';
import { identitiesFit } from '@hsdk/graph/backend';
import type { Shortfall } from '../draft/problems.ts';
import type { PlannedEndpoint } from '../plan-graph.ts';

/** Why two endpoints of one topic cannot work together. */
export interface Conflict {
  readonly endpoint: PlannedEndpoint;
  readonly token: Token;
  readonly message: string;
  readonly shortfall: Shortfall;
}

/** Finds what is wrong between each of `own` and those of `others` that share its topic. */
export function* conflictsBetween(
  own: readonly PlannedEndpoint[],
  others: readonly PlannedEndpoint[],
): Iterable<Conflict> {
  for (const endpoint of own) {
    for (const other of others) {
      if (other.uri !== endpoint.uri) continue;
      const [from, to] = endpoint.direction === 'export' ? [endpoint, other] : [other, endpoint];
      if (from.direction !== 'export') continue;
      const [provided, required] = [from.payload.identity, to.payload.identity];
      if (to.direction === 'export') {
        const message = `${from.uri} is exported by both '${from.name}' and '${to.name}'.`;
        yield { endpoint, token: 'ENDPOINT_EXPORT_DUPLICATE', message, shortfall: {} };
      } else if (!identitiesFit(provided, required)) {
        const message = `'${from.name}' exports ${from.uri} as a type that '${to.name}' does not import.`;
        yield {
          endpoint,
          token: 'ENDPOINT_TYPE_MISMATCH',
          message,
          shortfall: { required, provided },
        };
      }
    }
  }
}
