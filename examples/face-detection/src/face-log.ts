import { appendFileSync, closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { type ExecutionContext, Input, Operator } from '@hsdk/graph';
import type { ImageSpec } from '@hsdk/video';
import { Faces } from './pick-faces.ts';

/** Writes a line of JSON for each frame that the model saw: its time, and its faces in pixels. */
export class FaceLog extends Operator {
  readonly faces = new Input(Faces);
  #file = -1;

  constructor(
    private readonly path: string,
    private readonly frame: ImageSpec,
    private readonly overwrite: boolean,
  ) {
    super();
  }

  override start(): void {
    mkdirSync(dirname(this.path), { recursive: true });
  }

  compute(ctx: ExecutionContext): void {
    const { data, shape } = this.faces.receiveData().unwrap();
    const { width, height } = this.frame;
    const faces = Array.from({ length: shape[0] }, (_, row) => ({
      box: [width, height, width, height].map((extent, i) =>
        Math.round(Math.min(1, Math.max(0, data[5 * row + i])) * extent),
      ),
      score: Number(data[5 * row + 4].toFixed(4)),
    }));
    // Opened only now, so that a run which fails to start leaves the last one's lines alone.
    if (this.#file < 0) this.#file = openSync(this.path, this.overwrite ? 'w' : 'wx');
    appendFileSync(this.#file, `${JSON.stringify({ time: ctx.activationTime / 1e9, faces })}\n`);
  }

  override stop(): void {
    if (this.#file >= 0) closeSync(this.#file);
  }
}
