import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { type OutputFile, openOutput } from '@hsdk/files';
import { type ExecutionContext, Input, Operator, type OperatorSpec } from '@hsdk/graph';
import { Detections, type ImageSpec } from '@hsdk/video';

/** Writes a line of JSON for each frame that the model saw: its time, and its faces in pixels. */
export class FaceLog extends Operator {
  /** So a replay runs it only when asked to. */
  static readonly writesFiles = true;
  readonly faces = new Input(Detections);
  #file!: OutputFile;

  constructor(
    private readonly path: string,
    private readonly frame: ImageSpec,
    private readonly overwrite: boolean,
  ) {
    super();
  }

  override setup(spec: OperatorSpec): void {
    spec.on('dispose', (ctx) => {
      const notice = this.#file?.keep();
      if (notice !== undefined) ctx.log.warn(notice);
    });
  }

  override start(ctx: ExecutionContext): void {
    mkdirSync(dirname(this.path), { recursive: true });
    this.#file ??= openOutput(this.path, { overwrite: this.overwrite, inputs: ctx.inputFiles });
  }

  compute(ctx: ExecutionContext): void {
    const { width, height } = this.frame;
    const found = this.faces.receiveData().unwrap();
    const faces = found.map(({ box: { left, top, right, bottom }, score }) => ({
      box: [left * width, top * height, right * width, bottom * height].map(Math.round),
      score: Number(score.toFixed(4)),
    }));
    const line = JSON.stringify({ time: ctx.activationTime / 1e9, faces });
    this.#file.writeSync(Buffer.from(`${line}\n`));
  }

  override async finish(ctx: ExecutionContext): Promise<void> {
    if (!ctx.cutShort) await this.#file.commit();
  }
}
