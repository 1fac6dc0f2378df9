import { RealtimeClock } from '@hsdk/graph';
import { webgpu } from '@hsdk/webgpu';
import { create } from 'webgpu';
import type { Contender, PerMode, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { checksumOf } from '../checksum.ts';
import { pipeline } from '../pipeline.ts';
import { gpuChain } from './graph.ts';
import { throughChain } from './kernels.ts';
import { gpuScript } from './script.ts';

/** Dawn lives only as long as this is referred to. */
const dawn = create([]);

/** Times from the first frame's return to the last's, which leaves out opening the device. */
function timed(
  work: (count: number, onFrame: () => void, adapter: GPUAdapter) => Promise<object>,
): Contender {
  return async (count) => {
    const adapter = await dawn.requestAdapter({ powerPreference: 'high-performance' });
    if (adapter === null) return { skipped: 'WebGPU found no adapter' };
    let [firstMs, lastMs] = [0, 0];
    const onFrame = (): void => {
      lastMs = performance.now();
      firstMs ||= lastMs;
    };
    const result = await work(count, onFrame, adapter);
    return { figure: ((lastMs - firstMs) * 1000) / (count - 1), result };
  };
}

/** The row for frames of `length` 32-bit elements. */
export function gpuRow(frame: string, length: number, size: PerMode): Row {
  const script = (inFlight: number): Contender =>
    timed((count, onFrame, adapter) => gpuScript(adapter, { count, length, inFlight }, onFrame));
  return {
    work: `${frame} to the GPU, through three kernels, and back`,
    unit: 'µs a frame',
    size,
    repeats: { full: 5, quick: 1 },
    contenders: {
      hsdk: timed((count, onFrame) =>
        pipeline(gpuChain(count, length, onFrame), new RealtimeClock(), { devices: [webgpu()] })(),
      ),
      'script, awaiting each': script(1),
      'script, three in flight': script(3),
    },
    expected: (count) =>
      checksumOf(count, (sum, index) => sum.add(throughChain(index) + throughChain(index + 1), 0)),
    targets: [faster('script, awaiting each', 1), faster('script, three in flight', 1)],
  };
}
