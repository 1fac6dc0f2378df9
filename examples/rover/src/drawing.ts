import { type OutputFile, openOutput } from '@hsdk/files';
import { type ExecutionContext, Input, Operator } from '@hsdk/graph';
import { Point, Pose, Truth } from './payloads.ts';
import { distance, GOAL, ROCK, ROVER_RADIUS, TREES } from './world.ts';

/** Draws the true path, the estimated one and the GPS fixes as an SVG file, however the run ends. */
export class Drawing extends Operator {
  static readonly writesFiles = true;
  readonly truth = new Input(Truth);
  readonly estimate = new Input(Pose);
  readonly gps = new Input(Point);
  private readonly points: Points = { truth: [], estimate: [], gps: [] };
  private readonly path: string;
  private readonly overwrite: boolean;
  private file!: OutputFile;

  constructor(path: string, overwrite: boolean) {
    super();
    this.path = path;
    this.overwrite = overwrite;
  }

  override start(ctx: ExecutionContext) {
    this.file = openOutput(this.path, { overwrite: this.overwrite, inputs: ctx.inputFiles });
  }

  compute() {
    const { truth, estimate, gps } = this.points;
    if (this.truth.state === 'selected') extend(truth, this.truth.receiveData().unwrap().pose);
    if (this.estimate.state === 'selected') extend(estimate, this.estimate.receiveData().unwrap());
    if (this.gps.state === 'selected') extend(gps, this.gps.receiveData().unwrap());
  }

  override async stop() {
    if (this.points.truth.length === 0) return this.file.discard();
    await this.file.write(Buffer.from(toSvg(this.points)));
    await this.file.commit();
  }
}

type Points = Record<'truth' | 'estimate' | 'gps', Point[]>;

function extend(points: Point[], next: Point) {
  const last = points.at(-1);
  if (!last || distance(last, next) > 0.03) points.push(next);
}

function toSvg({ truth, estimate, gps }: Points): string {
  // A unit is a centimetre, and y points down.
  const cm = (metres: number) => (100 * metres).toFixed(1);
  const line = (points: Point[], style: string) =>
    `<polyline points="${points.map(({ x, y }) => `${cm(x)},${cm(-y)}`).join(' ')}" fill="none" ${style}/>`;
  const circle = ({ x, y }: Point, radius: number, style: string) =>
    `<circle cx="${cm(x)}" cy="${cm(-y)}" r="${cm(radius)}" ${style}/>`;
  const label = (x: number, y: number, text: string, colour = '#333') =>
    `<text x="${cm(x)}" y="${cm(-y)}" fill="${colour}">${text}</text>`;

  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -170 720 300" font-family="sans-serif" font-size="13" text-anchor="middle">
<title>The path of the rover</title>
<rect x="-60" y="-170" width="720" height="300" fill="white"/>
<rect x="${cm(TREES.from)}" y="-170" width="${cm(TREES.to - TREES.from)}" height="300" fill="#e6f2e0"/>
${label((TREES.from + TREES.to) / 2, -1.1, 'trees: no GPS')}
${circle(ROCK, ROCK.radius, 'fill="#bbb"')}${label(ROCK.x, ROCK.y - 0.04, 'rock')}
${circle(GOAL, 0.3, 'fill="#fdf0c2"')}${label(GOAL.x, GOAL.y - 0.5, 'goal')}
${gps.map((fix) => circle(fix, 0.025, 'fill="#2a7d2e"')).join('')}
${line(truth, 'stroke="#1c5fc4" stroke-width="3"')}
${line(estimate, 'stroke="#d9580a" stroke-width="2" stroke-dasharray="6 4"')}
${circle(truth[truth.length - 1], ROVER_RADIUS, 'fill="none" stroke="#1c5fc4" stroke-width="2"')}
${label(0, 1.45, 'true path', '#1c5fc4')}${label(0, 1.25, 'estimate', '#d9580a')}${label(0, 1.05, 'GPS fixes', '#2a7d2e')}
</svg>
`;
}
