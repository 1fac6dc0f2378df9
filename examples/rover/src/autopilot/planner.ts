import { Contract, Input, latestWithin, ms, Operator, Output, onEach, skip } from '@hsdk/graph';
import { Point, Pose, Scan } from '../payloads.ts';
import { direction, distance, GOAL, ROVER_RADIUS } from '../world.ts';

const LOOKAHEAD = 2;
const CLEARANCE = ROVER_RADIUS + 0.3;

/** For each scan, gives a waypoint in the free direction that is nearest to the goal's. Boxed in, it gives none. */
export class Planner extends Operator {
  readonly scan = new Input(Scan);
  readonly pose = new Input(Pose);
  readonly waypoint = new Output(Point);

  override contract() {
    return new Contract()
      .trigger(onEach(this.scan))
      .input(this.pose, latestWithin({ maxAge: ms(100) }))
      .onMissing(this.pose, skip());
  }

  compute() {
    const hits = this.scan.receiveData().unwrap();
    const pose = this.pose.receiveData().unwrap();
    const reach = Math.min(LOOKAHEAD, distance(pose, GOAL));
    const isBlocked = (heading: number) =>
      hits.some(({ bearing, range }) => {
        const angle = pose.heading + bearing - heading;
        const ahead = range * Math.cos(angle);
        const aside = Math.abs(range * Math.sin(angle));
        return ahead > 0 && ahead < reach + CLEARANCE && aside < CLEARANCE;
      });

    for (let detour = 0; detour < Math.PI; detour += 0.02) {
      for (const side of [1, -1]) {
        const heading = direction(pose, GOAL) + side * detour;
        if (isBlocked(heading)) continue;
        // The waypoint has the scan's capture time, so a late answer is an old one.
        return this.waypoint.emit({
          x: pose.x + reach * Math.cos(heading),
          y: pose.y + reach * Math.sin(heading),
        });
      }
    }
  }
}
