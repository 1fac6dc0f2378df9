import type { PlannedOperator } from '@hsdk/compile';
import { createDiagnostic, type Diagnostic } from '@hsdk/diagnostics';
import { decodeValue } from '@hsdk/graph/codec';
import type { EntryCursor } from '../format/entries.ts';
import { tokens } from '../tokens.ts';
import { hiddenUrlWarning } from './hidden-urls.ts';

/** What a `Param` entry says. */
export interface RecordedChange {
  readonly name: string;
  /** Whether the value was sensitive or not data, and so is not in the file. */
  readonly isWithheld: boolean;
  readonly value: unknown;
  /** What the operator's clock read. Format 1 does not say. */
  readonly time: number | undefined;
}

export function readChange(entry: EntryCursor): RecordedChange {
  const [name, ...rest] = decodeValue(entry.rest(0)) as [string, unknown?, number?];
  return { name, isWithheld: rest.length === 0, value: rest[0], time: rest[1] };
}

/** A warning, if the file lacks a change's value or a part of it. */
export function warningOf(
  operator: PlannedOperator,
  change: RecordedChange,
): Diagnostic | undefined {
  if (!change.isWithheld) return hiddenUrlWarning(operator, change.name, change.value);
  const message = `${operator.path}.${change.name} changed to a value that is not in the file.`;
  const init = { source: { operator: operator.id }, detail: { message } };
  return createDiagnostic(tokens.REPLAY_PARAMETER_WITHHELD, init);
}
