import { spawnSync } from 'node:child_process';
import { buildPeer, LOOPBACK_ENV } from '@hsdk/ros2-checks';
import type { Contender } from '../../harness/row.ts';

let topics = 0;

/** A contender that keeps DDS on loopback, and is given a topic of its own. */
export function overDds(work: (size: number, topic: string) => ReturnType<Contender>): Contender {
  return async (size) => {
    if (spawnSync('idlc', ['-v']).error)
      return { skipped: "needs Debian's cyclonedds-dev and gcc" };
    Object.assign(process.env, LOOPBACK_ENV);
    buildPeer('cyclone');
    return work(size, `/bench_${process.pid}_${topics++}`);
  };
}
