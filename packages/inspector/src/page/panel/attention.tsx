import type { JSX } from 'preact';
import type { Diagnosis, Frame } from '../../live/protocol.ts';
import type { View } from '../run.ts';
import { Why } from './why.tsx';

const urgency: readonly Diagnosis['status'][] = [
  'failed',
  'disconnected',
  'starved',
  'busy',
  'bottleneck',
  'lossy',
  'held',
  'idle',
  'ended',
  'unknown',
];
const MAX_SHOWN = 12;
const allClearTexts: Partial<Record<Frame['state'], string>> = {
  running: 'No operator is starved, held or losing samples.',
  failed: 'The run has failed. Read its diagnostics.',
  unknown: 'The run cannot be heard from.',
};

/** The operators to look at first. Those that only wait for another of them are left out. */
export function Attention(view: View): JSX.Element {
  const { operators, state } = view.frame;
  const causes = new Set<number>();
  const troubled = urgency.flatMap((wanted) =>
    operators.flatMap(({ diagnosis: { status, cause, advice } }, id) => {
      const isRepeat = (status === 'idle' || cause !== undefined) && causes.has(cause ?? id);
      if (status !== wanted || advice === undefined || isRepeat) return [];
      causes.add(cause ?? id);
      return [id];
    }),
  );
  const allClear =
    allClearTexts[state] ?? 'The run has ended, and no operator lost samples or ticks.';
  return (
    <>
      <h2>Needs attention</h2>
      {troubled.slice(0, MAX_SHOWN).map((id) => (
        <Why key={id} {...view} id={id} named />
      ))}
      {troubled.length > MAX_SHOWN && (
        <p class="faint">{`And ${troubled.length - MAX_SHOWN} more.`}</p>
      )}
      {troubled.length === 0 && <p>{allClear}</p>}
      <p class="faint">
        Select an operator for its contract, the samples that it took, its output and its
        parameters.
      </p>
    </>
  );
}
