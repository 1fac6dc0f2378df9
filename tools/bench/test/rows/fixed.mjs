import { faster, within } from '../../dist/harness/targets.js';

let calls = 0;

// The size chooses the fault: at 2 the peer disagrees, at 3 it throws, at 4 both are wrong.
export default {
  work: 'figures that are known beforehand',
  unit: 'ns',
  size: { full: 1, quick: 1 },
  contenders: {
    hsdk: async () => ({
      figure: [1000, 30, 10, 20][calls++],
      result: 'right',
      metrics: { pid: process.pid },
    }),
    peer: async (size) => {
      if (size === 3) process.exit(7);
      return { figure: 50, result: size === 2 ? 'wrong' : 'right', metrics: { pid: process.pid } };
    },
    absent: async () => ({ skipped: 'not installed' }),
  },
  expected: (size) => (size === 4 ? 'other' : 'right'),
  targets: [faster('peer', 2), faster('peer', 3), within('hsdk', 1, 'absent')],
};
