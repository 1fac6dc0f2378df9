import { t } from '@hsdk/graph';

/** What each of the three graphs is given: what its topics' URIs begin with. */
export interface Args {
  readonly prefix?: string;
}

export const Reading = t.struct('Reading', { metres: t.f64 });
export const Approach = t.struct('Approach', { wall: t.f64, gap: t.f64 });

/** The URI of one topic. */
export function uriOf({ prefix = 'ipc://rover' }: Args, name: string): string {
  return `${prefix}.${name}`;
}
