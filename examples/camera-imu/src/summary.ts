import { formatDuration } from '@hsdk/graph';
import type { RunStats } from '@hsdk/runtime';
import { SETTLING, type Tally } from './operators/score.ts';

function tiltError({ scoredFrames, rmsDegrees, worstDegrees }: Tally): string {
  const after = `after the first ${formatDuration(SETTLING)}`;
  if (scoredFrames === 0) return `not measured: no frame ${after} has a truth`;
  return `${rmsDegrees.toFixed(2)}° RMS, ${worstDegrees.toFixed(2)}° at worst, over ${scoredFrames} frames ${after}`;
}

function drops({ inputs }: RunStats): string {
  const lines = Object.entries(inputs).flatMap(([port, { dropped }]) => {
    const reasons = Object.entries(dropped).filter(([, count]) => count > 0);
    const counts = reasons.map(([reason, count]) => `${count} ${reason}`);
    return counts.length > 0 ? [`${port}: ${counts.join(', ')}`] : [];
  });
  return lines.join(`\n${' '.repeat(13)}`) || 'none';
}

/** A few lines on a finished run: frames, error against the truth, and drops by reason. */
export function formatSummary(tally: Tally, stats: RunStats): string {
  const stale = tally.staleFrames > 0 ? ` (${tally.staleFrames} with no recent IMU sample)` : '';
  return [
    `frames       ${tally.frames}${stale}`,
    `IMU samples  ${tally.imuSamples}`,
    `control      ${stats.operators.control.activations} ticks`,
    `tilt error   ${tiltError(tally)}`,
    `drops        ${drops(stats)}`,
  ].join('\n');
}
