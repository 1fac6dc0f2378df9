import type { ExecutionPlan } from '@hsdk/compile';
import { createDiagnostic, type Diagnostic } from '@hsdk/diagnostics';
import type { ClockSource } from '@hsdk/graph';
import { describeValue, isClockSource, suggest } from '@hsdk/graph/backend';

/** The clock behind each of a plan's ids, once the run's own have replaced those declared. */
export function bindClocks(
  plan: ExecutionPlan,
  given: Readonly<Record<string, ClockSource>>,
  report: (diagnostic: Diagnostic) => void,
): ClockSource[] {
  const refuse = (message: string, clock?: number): void => {
    const init = { source: { clock }, detail: { message } };
    report(createDiagnostic('RUNTIME_CLOCK_BINDING_UNAVAILABLE', init));
  };
  const names = plan.graph().clocks.map(({ name }) => name);
  const replacements = new Map(Object.entries(given));
  for (const [name, source] of replacements) {
    const quoted = describeValue(name);
    if (!names.includes(name)) refuse(`The plan has no clock ${quoted}${suggest(name, names)}`);
    else if (!isClockSource(source)) refuse(`What was given as ${quoted} is no clock.`);
  }
  return plan.bindings().clocks.map((declared, id) => {
    const source = replacements.get(names[id]);
    if (source === undefined && declared.kind === 'manual') {
      refuse(
        `A ManualClock must be passed to the run: { clocks: { ${describeValue(names[id])}: clock } }.`,
        id,
      );
    }
    return isClockSource(source) ? source : declared;
  });
}
