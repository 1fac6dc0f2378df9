import { describeValue, suggest } from '@hsdk/diagnostics';
import { checkOptions, OptionChecker } from '@hsdk/graph/add-on';
import type { Manifest } from '../format/manifest.ts';
import type { CompareOptions } from './report.ts';

const check: OptionChecker = new OptionChecker();

/** Refuses a tolerance that is none, and a port that is not among the `known`. */
export function checkCompareOptions(
  { tolerance = {}, ports }: CompareOptions,
  known: readonly string[],
): void {
  checkOptions('a tolerance', tolerance, ['absolute', 'relative']);
  for (const [name, value] of Object.entries(tolerance)) {
    if (value === undefined || (Number.isFinite(value) && value >= 0)) continue;
    check.refuse(`tolerance.${name}`, value, 'a number from 0 up');
  }
  if (ports === undefined) return;
  if (!Array.isArray(ports)) check.refuse('ports', ports, 'a list');
  for (const port of ports) {
    if (known.includes(port)) continue;
    throw check.error(`there is no output ${describeValue(port)}${suggest(String(port), known)}`);
  }
}

/**
 * Each recorded output's path in the graph as it was composed. Those inside a replicated stage have
 * none, and those of its merger are the stage's own.
 */
export function portNames({ operators, outputs }: Manifest): (string | undefined)[] {
  const receipt = '/0.#receipt';
  const stages = outputs.flatMap(({ path }) =>
    path.endsWith(receipt) ? [path.slice(0, -receipt.length)] : [],
  );
  return outputs.map(({ path, operator }) => {
    const stage = stages.find((it) => path.startsWith(`${it}/`));
    if (stage === undefined) return path;
    const owner = operators[operator].path;
    return owner === `${stage}/merge` ? stage + path.slice(owner.length) : undefined;
  });
}
