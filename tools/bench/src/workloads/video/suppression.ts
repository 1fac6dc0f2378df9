/** Boxes that share more than this part of their union show the same face. */
const MAX_OVERLAP = 0.3;

/** Lists the proposals that score above `threshold`, best first, with one for each face. */
export function bestProposals(
  scores: Float32Array,
  boxes: Float32Array,
  threshold: number,
): number[] {
  const likely: number[] = [];
  for (let i = 0; 2 * i < scores.length; i++) if (scores[2 * i + 1] > threshold) likely.push(i);
  likely.sort((a, b) => scores[2 * b + 1] - scores[2 * a + 1]);
  const kept: number[] = [];
  for (const i of likely) {
    if (kept.every((better) => overlap(boxes, 4 * better, 4 * i) <= MAX_OVERLAP)) kept.push(i);
  }
  return kept;
}

/** The intersection over the union of the boxes at two offsets. */
function overlap(boxes: Float32Array, a: number, b: number): number {
  const shared = (axis: number): number =>
    Math.max(
      0,
      Math.min(boxes[a + axis + 2], boxes[b + axis + 2]) -
        Math.max(boxes[a + axis], boxes[b + axis]),
    );
  const area = (at: number): number =>
    (boxes[at + 2] - boxes[at]) * (boxes[at + 3] - boxes[at + 1]);
  const intersection = shared(0) * shared(1);
  return intersection / (area(a) + area(b) - intersection);
}
