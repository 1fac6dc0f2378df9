import { ms, seconds } from '@hsdk/graph';
import { callback } from '@hsdk/operators';
import { imageType, VideoStream } from '@hsdk/video';
import type { Row, Trial } from '../../harness/row.ts';
import { atMost } from '../../harness/targets.ts';
import { pipeline } from '../../workloads/pipeline.ts';

const fullHd = { width: 1920, height: 1080 };

async function hsdk(duration: number): Promise<Trial> {
  const residentMb: number[] = [];
  let ageMs = 0;
  const Consumer = callback(imageType(fullHd), (_, ctx) => {
    // By then every slot has been written to, and so counts as resident.
    if (ctx.clock.now() > seconds(Math.min(5, duration / 2)))
      residentMb.push(process.memoryUsage.rss() / 1e6);
    ageMs = (ctx.clock.now() - ctx.activationTime) / 1e6;
    return ctx.sleep(ms(200));
  });
  await pipeline((graph) => {
    const source = `testsrc2=s=1920x1080:r=30:d=${duration}`;
    const camera = graph.op(VideoStream, 'camera', {
      ...fullHd,
      source,
      inputFormat: 'lavfi',
      inputOptions: ['-re'],
    });
    graph.addFlow(camera.out, graph.op(Consumer, 'consumer').in);
  })();
  const peak = Math.max(...residentMb);
  return {
    figure: peak - residentMb[0],
    result: residentMb.length > 0,
    metrics: { 'peak MB': peak, "last frame's age, ms": ageMs },
  };
}

export default {
  work: '1080p at 30 Hz into a 5 Hz consumer, with default queues; the size is in seconds',
  unit: 'MB of growth',
  size: { full: 60, quick: 2 },
  repeats: { full: 1, quick: 1 },
  contenders: { hsdk },
  expected: () => true,
  // Less than two frames, of the 1500 that the consumer does not take in a minute.
  targets: [atMost('hsdk', 12)],
} satisfies Row;
