import type { OpenObserver } from '@hsdk/runtime';

/** An observer that looks at all that a profiler would, and sends its totals at the end. */
const open: OpenObserver<{ untimed: boolean }> = ({ send, options }) => {
  const totals = new Float64Array(4);
  return {
    untimed: options.untimed,
    published({ sequence, captureTime }): void {
      totals[0]++;
      totals[1] += sequence + captureTime;
    },
    ended(activation): void {
      const { startMs, endMs, inputs } = activation;
      totals[2] += endMs - startMs;
      for (const input of inputs)
        totals[3] += activation.time - input.captureTime(0) + input.sequence(0);
    },
    close: () => send(totals[0]),
  };
};

export default open;
