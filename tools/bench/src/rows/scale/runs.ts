import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { integers } from '../../workloads/chains.ts';
import { Checksum } from '../../workloads/checksum.ts';
import { pipeline } from '../../workloads/pipeline.ts';
import { throughStreams } from '../../workloads/stamped.ts';
import { composer, stepsOf, subscriber } from '../../workloads/written.ts';

const chain = integers(8);
const compose = composer(chain);
const MESSAGES = 1000;

const repeating =
  (prepare: () => () => object | Promise<object>): Contender =>
  async (size) => {
    const once = prepare();
    const { figure, result } = await nsEach(size, async () => {
      for (let run = 1; run < size; run++) await once();
      return once();
    });
    return { figure: figure / 1000, result };
  };

function streams(): () => Promise<object> {
  const [steps, sum] = [stepsOf(chain), new Checksum()];
  return () => throughStreams(MESSAGES, steps, sum).then(() => ({ ...sum }));
}

export default {
  work: `one plan of the chain, run again and again with ${MESSAGES} messages each time`,
  unit: 'µs a run',
  size: { full: 1000, quick: 200 },
  contenders: {
    hsdk: repeating(() => pipeline(compose(MESSAGES))),
    'RxJS 7': repeating(() => subscriber(chain, MESSAGES)),
    'Node streams': repeating(() => streams()),
  },
  targets: [faster('RxJS 7', 0.5), faster('Node streams', 2)],
} satisfies Row;
