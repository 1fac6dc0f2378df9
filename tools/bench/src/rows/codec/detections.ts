import { codecRow } from '../../workloads/codecs.ts';

const labels = ['person', 'bicycle', 'car', 'traffic light'];

export default codecRow('20 detections with boxes', { full: 4000, quick: 2000 }, (frame) => ({
  frame,
  detections: Array.from({ length: 20 }, (_, id) => ({
    id,
    label: labels[(frame + id) % 4],
    score: 1 / (id + 1.1),
    box: [frame / 3 + 0.1, id / 7 + 0.1, 64.5, 48.25],
  })),
}));
