import { describeValue, suggest } from '@hsdk/diagnostics';
import { refusal } from './refusal.ts';

/** Refuses a misspelt option, which would be ignored wherever no type checker has run. */
export function checkOptions<O>(
  what: string,
  options: O,
  known: readonly (keyof O & string)[],
): void {
  if (typeof options !== 'object' || options === null) {
    const message = `the options of ${what} must be an object, not ${describeValue(options)}`;
    throw refusal('InvalidArgument', 'GRAPH_OPTION_UNKNOWN', message);
  }
  for (const key of Object.keys(options)) {
    if ((known as readonly string[]).includes(key)) continue;
    const message = `${what} has no option ${describeValue(key)}${suggest(key, known)}`;
    throw refusal('InvalidArgument', 'GRAPH_OPTION_UNKNOWN', message);
  }
}
