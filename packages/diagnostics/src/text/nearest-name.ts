/** Edits from one text to the other, where swapping two neighbours is one edit. */
function distance(a: string, b: string): number {
  let older: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const replaced = above[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, isSwap ? older[j - 2] + 1 : replaced);
    }
    [older, above] = [above, row];
  }
  return above[b.length];
}

const fold = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');

/**
 * The candidate that `name` most likely misspells, for a "did you mean", or `undefined` when none
 * is close. Case and word separators are ignored, and the first of equally close candidates wins.
 */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = fold(name);
  let nearest: string | undefined;
  let toBeat = Math.min(Math.round(wanted.length / 3), 4) + 1;
  for (const candidate of candidates) {
    const folded = fold(candidate);
    if (Math.abs(folded.length - wanted.length) >= toBeat) continue;
    const edits = distance(wanted, folded);
    if (edits < toBeat) [nearest, toBeat] = [candidate, edits];
  }
  return nearest;
}

/** Renders `; did you mean 'x'?`, or else what there is to choose from. */
export function suggest(name: string, known: readonly string[]): string {
  const nearest = nearestName(name, known);
  if (nearest !== undefined) return `; did you mean '${nearest}'?`;
  if (known.length === 0) return '; there are none';
  return `; choose from ${known.slice(0, 12).join(', ')}${known.length > 12 ? ', …' : ''}`;
}
