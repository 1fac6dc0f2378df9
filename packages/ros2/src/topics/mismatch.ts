import { formatDuration } from '@hsdk/graph';
import type { Definitions } from '@hsdk/rosmsg/backend';
import type { Endpoint } from '../dds/discovery.ts';
import type { Policies } from '../dds/qos.ts';
import { ddsTypeName, rosTypeName } from '../node/names.ts';

/** A message's type. Without a hash, its name alone is compared. */
export interface TypeName {
  readonly name: string;
  readonly hash?: string;
  /** Its fields, if messages are to be decoded. */
  readonly definitions?: Definitions;
}

/** The `USER_DATA` by which ROS learns an endpoint's type hash. */
export function hashData({ hash }: TypeName): string {
  return hash ? `typehash=${hash};` : '';
}

/** In the `USER_DATA` of a subscriber that makes a reader to suit each publisher. */
export const ADAPTS = 'hsdk_qos=best_available;';

/** How a peer's type differs from ours, as the end of a sentence about the peer. */
export function typeMismatch(ours: TypeName, { type, hash }: Endpoint): string | undefined {
  if (type !== ddsTypeName(ours.name)) return `has the type ${rosTypeName(type)}, not ${ours.name}`;
  if (!hash || !ours.hash || hash === ours.hash) return undefined;
  return `has another definition of ${ours.name}: its type hash is ${hash}, not ${ours.hash}; give its .msg text to rosType()`;
}

function differences(offered: Policies, asked: Policies): string[] {
  const found: string[] = [];
  const differ = (policy: string, offer: string, request: string): void => {
    found.push(`${policy} is offered as ${offer} and requested as ${request}`);
  };
  if (asked.isReliable && !offered.isReliable) differ('reliability', 'bestEffort', 'reliable');
  if (asked.isDurable && !offered.isDurable) differ('durability', 'volatile', 'transientLocal');
  for (const policy of ['deadline', 'leaseDuration'] as const) {
    if (offered[policy] <= asked[policy]) continue;
    const offer = Number.isFinite(offered[policy]) ? formatDuration(offered[policy]) : 'infinite';
    differ(policy, offer, formatDuration(asked[policy]));
  }
  if (asked.isManuallyAlive && !offered.isManuallyAlive)
    differ('liveliness', 'automatic', 'manual');
  const [offer, request] = [offered, asked].map((it) => (it.isExclusive ? 'exclusive' : 'shared'));
  if (offer !== request) differ('ownership', offer, request);
  return found;
}

/** Names each policy for which DDS will not match a publisher with a subscriber. */
export function qosMismatch(offered: Policies, asked: Policies): string | undefined {
  return differences(offered, asked).join(', and ') || undefined;
}
