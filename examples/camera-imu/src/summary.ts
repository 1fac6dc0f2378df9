import { formatDuration } from '@hsdk/graph';
import type { RunStats } from '@hsdk/runtime';
import { SETTLING, type Tally } from './operators/score.ts';

function tiltError({ scoredFrames, rmsDegrees, worstDegrees }: Tally): string {
  const after = `after the first ${formatDuration(SETTLING)}`;
  if (scoredFrames === 0) return `not measured: no frame ${after} has a truth`;
  return `${rmsDegrees.toFixed(2)}° RMS, ${worstDegrees.toFixed(2)}° at worst, over ${scoredFrames} frames ${after}`;
}

function losses({ operators, lost, notNeeded }: RunStats): string {
  const places = Object.entries(operators).flatMap(([path, it]) =>
    it.lost > 0 ? [`${it.lost} at ${path}`] : [],
  );
  const where = places.length > 0 ? ` (${places.join(', ')})` : '';
  return `${lost} lost${where}, ${notNeeded} not needed`;
}

/** A few lines on a finished run: frames, error against the truth, and what was lost. */
export function formatSummary(tally: Tally, stats: RunStats): string {
  const stale = tally.staleFrames > 0 ? ` (${tally.staleFrames} with no recent IMU sample)` : '';
  return [
    `frames       ${tally.frames}${stale}`,
    `IMU samples  ${tally.imuSamples}`,
    `control      ${stats.operators.control.activations} ticks`,
    `tilt error   ${tiltError(tally)}`,
    `samples      ${losses(stats)}`,
  ].join('\n');
}
