import { escapeControls } from '@hsdk/diagnostics';
import type { ExecutionPlan } from '../execution-plan.ts';
import { describeField, fieldLabel } from './describe.ts';
import { ParsedPlan } from './parse.ts';
import { type Part, type PlanPart, partsOf } from './parts.ts';

/** One way in which a plan differs from an earlier one. */
export interface PlanChange {
  /** Whether the part is new, gone or different. */
  readonly kind: 'added' | 'removed' | 'changed';
  /** What sort of part it is, such as an operator or a flow. */
  readonly part: PlanPart;
  /** The part's name, such as `fusion.imu`. */
  readonly path: string;
  /** For `'changed'`: the field that differs. Its values hold names in place of ids. */
  readonly field?: string;
  /** The field's value in the earlier plan. */
  readonly before?: unknown;
  /** The field's value in the later plan. */
  readonly after?: unknown;
  /** One line for people, such as `fusion.imu: depth 34 → 68`. */
  readonly text: string;
}

/** Plans that 0.1.0 saved lack these, which is no change. */
const fieldsAddedLater = ['pacing', 'lossless', 'backlog'];

function index(plan: ParsedPlan): Map<string, Part> {
  const parts = new Map<string, Part>();
  // One place can have several diagnostics of one token.
  const repeats = new Map<string, number>();
  for (const part of partsOf(plan)) {
    const key = `${part.part} ${part.path}`;
    const earlier = repeats.get(key) ?? 0;
    repeats.set(key, earlier + 1);
    parts.set(earlier === 0 ? key : `${earlier} ${key}`, part);
  }
  return parts;
}

/**
 * Compares two plans, or the texts from their `json()`, by names and not by ids. No changes mean
 * that they decide the same. Throws `InvalidArgument` for what is not a plan.
 */
export function diffPlans(a: ExecutionPlan | string, b: ExecutionPlan | string): PlanChange[] {
  const before = index(new ParsedPlan(a, 'first'));
  const after = index(new ParsedPlan(b, 'second'));
  const changed = [...after].flatMap(([key, part]) => {
    const earlier = before.get(key);
    return earlier ? changedFields(earlier, part) : [];
  });
  return [...onlyIn(before, after, 'removed'), ...onlyIn(after, before, 'added'), ...changed];
}

function* onlyIn(
  parts: ReadonlyMap<string, Part>,
  others: ReadonlyMap<string, Part>,
  kind: 'added' | 'removed',
): Iterable<PlanChange> {
  for (const [key, { part, path, owner }] of parts) {
    // The ports and parameters of an added or removed operator are not listed.
    if (others.has(key) || (owner !== undefined && !others.has(`operator ${owner}`))) continue;
    yield { kind, part, path, text: escapeControls(`${path}: ${part} ${kind}`) };
  }
}

// An input that came or went is a change of its own. What is left to compare is their order, which
// breaks ties under onAnyInput.
function comparable({ part, fields }: Part, other: Part): Part['fields'] {
  if (part !== 'operator') return fields;
  const shared = new Set(other.fields.inputs as string[]);
  return { ...fields, inputs: (fields.inputs as string[]).filter((path) => shared.has(path)) };
}

function changedFields(earlier: Part, later: Part): PlanChange[] {
  const { part, path } = later;
  const [from, to] = [comparable(earlier, later), comparable(later, earlier)];
  return Object.keys({ ...from, ...to }).flatMap((field) => {
    const [before, after] = [from[field], to[field]];
    if (fieldsAddedLater.includes(field) && (before === undefined || after === undefined))
      return [];
    const show = (exact: boolean): string | undefined => {
      const [old, now] = [before, after].map((value) => describeField(field, value, exact));
      return old === now ? undefined : `${old} → ${now}`;
    };
    const exactly = before === after ? undefined : show(true);
    if (exactly === undefined) return [];
    const text = escapeControls(`${path}: ${fieldLabel(field)} ${show(false) ?? exactly}`);
    return [{ kind: 'changed', part, path, field, before, after, text }];
  });
}
