import { type Result, RuntimeError } from '@hsdk/diagnostics';
import {
  Contract,
  type ExecutionContext,
  Inbox,
  Operator,
  Output,
  onNotified,
  type TensorType,
} from '@hsdk/graph';
import { type ImageSpec, imageType } from '../image/spec.ts';
import { checkNames } from '../options.ts';
import { ImageConverter } from '../resampling/converter.ts';
import { tokens } from '../tokens.ts';

/** Options of {@link Webcam}. */
export interface WebcamOptions extends ImageSpec {
  /** What else to ask of the camera, such as its `deviceId`, `facingMode` or `frameRate`. */
  readonly constraints?: MediaTrackConstraints;
}

/** Emits a camera's frames. One of another size is scaled to cover the image, and cut about its middle. */
export class Webcam extends Operator {
  /** Where the newest frame waits for the pipeline. */
  readonly frames = new Inbox<ImageData>({ capacity: 1, onFull: 'dropOldest' });
  /** The frames. */
  readonly out: Output<TensorType<'u8'>>;
  /** Absent if RGBA is wanted. */
  readonly #converter: ImageConverter | undefined;

  constructor(private readonly options: WebcamOptions) {
    super();
    checkNames('Webcam', options, ['constraints']);
    const { width, height, format = 'rgb' } = options;
    this.out = new Output(imageType(options));
    const from = { width, height, format: 'rgba' } as const;
    if (format !== 'rgba') this.#converter = new ImageConverter({ from, format });
  }

  override contract(): Contract {
    return new Contract().trigger(onNotified(this.frames));
  }

  override async start(ctx: ExecutionContext): Promise<void> {
    const { signal, clock } = ctx;
    const { width, height } = this.options;
    const stream = await openCamera(this.options);
    const [track] = stream.getVideoTracks();
    // The run may have stopped while the user was asked for permission.
    if (signal.aborted) return track.stop();
    signal.addEventListener('abort', () => track.stop());
    track.addEventListener('ended', () => this.frames.fail(lost('the camera has ended')));

    const video = document.createElement('video');
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext('2d', { willReadFrequently: true });
    const grab: VideoFrameRequestCallback = (now, { captureTime = now }) => {
      if (signal.aborted || context === null) return;
      const scale = Math.max(width / video.videoWidth, height / video.videoHeight);
      const [w, h] = [video.videoWidth * scale, video.videoHeight * scale];
      const time = clock.now() - Math.max(0, performance.now() - captureTime) * 1e6;
      context.drawImage(video, (width - w) / 2, (height - h) / 2, w, h);
      this.frames.push(context.getImageData(0, 0, width, height), time);
      video.requestVideoFrameCallback(grab);
    };
    video.muted = true;
    video.playsInline = true;
    video.srcObject = stream;
    video.requestVideoFrameCallback(grab);
    await video.play();
  }

  compute(): Result {
    const pixels = new Uint8Array(this.frames.receiveData().unwrap().data.buffer);
    const loan = this.out.allocateTensor().unwrap();
    if (this.#converter) this.#converter.convert(pixels, loan.data);
    else loan.data.set(pixels);
    return this.out.emit(loan);
  }
}

async function openCamera({ width, height, constraints }: WebcamOptions): Promise<MediaStream> {
  const devices = globalThis.navigator?.mediaDevices;
  if (!devices) throw lost('a camera needs a page that is served over HTTPS or from localhost');
  return devices.getUserMedia({ video: { width, height, ...constraints } }).catch((error) => {
    throw lost(`the camera did not open; the browser said: ${error.name} ${error.message}`);
  });
}

function lost(message: string): RuntimeError {
  return new RuntimeError('Failure', message, { token: tokens.VIDEO_WEBCAM_UNAVAILABLE });
}
