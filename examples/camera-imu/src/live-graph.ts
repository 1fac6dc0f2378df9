import { type Duration, Graph, RealtimeClock } from '@hsdk/graph';
import { addFusion } from './fusion.ts';
import { Ages, Latency } from './operators/latency.ts';
import { Tally } from './operators/score.ts';
import { Pose, Vector } from './payloads.ts';
import { addRig } from './rig/rig.ts';

/** The rig in real time, with the fusion on a worker. The results stay on the caller's thread. */
export class LiveGraph extends Graph {
  readonly tally = new Tally();
  readonly poses = new Ages();
  readonly commands = new Ages();

  constructor(duration: Duration) {
    super('camera-imu', { defaultClock: new RealtimeClock() });
    const { track, fuse, control } = addFusion(this, addRig(this, duration), { tally: this.tally });
    this.addFlow(fuse.pose, this.op(Latency, 'pose-age', Pose, this.poses).in);
    this.addFlow(control.command, this.op(Latency, 'command-age', Vector, this.commands).in);
    this.partition('fusion', [track, fuse]);
  }
}

// The worker imports this module too, and calls this for its own copy of the graph.
export default ({ duration }: { duration: Duration }): Graph => new LiveGraph(duration);
