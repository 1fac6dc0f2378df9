import { describeValue, RuntimeError, suggest } from '@hsdk/diagnostics';
import { checkOptions } from '@hsdk/graph/add-on';
import type { Manifest } from '../format/manifest.ts';
import type { CompareOptions } from './report.ts';

/** Refuses a tolerance that is none, and a port that is not among the `known`. */
export function checkCompareOptions(
  { tolerance = {}, ports }: CompareOptions,
  known: readonly string[],
): void {
  checkOptions('a tolerance', tolerance, ['absolute', 'relative']);
  for (const [name, value] of Object.entries(tolerance)) {
    if (value === undefined || (Number.isFinite(value) && value >= 0)) continue;
    throw refusal(`tolerance.${name} must be a number from 0 up, not ${describeValue(value)}`);
  }
  if (ports === undefined) return;
  if (!Array.isArray(ports)) throw refusal(`ports must be a list, not ${describeValue(ports)}`);
  for (const port of ports) {
    if (known.includes(port)) continue;
    throw refusal(`there is no output ${describeValue(port)}${suggest(String(port), known)}`);
  }
}

function refusal(message: string): RuntimeError {
  return new RuntimeError('InvalidArgument', message);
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
