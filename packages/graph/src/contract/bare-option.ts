import { refusal } from '../refusal.ts';

/** Refuses a call such as `latestWithin(ms(50))`, whose number would otherwise go unread. */
export function refuseBareOption(options: unknown, example: string): void {
  if (typeof options !== 'number') return;
  const message = `give options by name, as in ${example}`;
  throw refusal('InvalidArgument', 'GRAPH_OPTION_UNKNOWN', message);
}
