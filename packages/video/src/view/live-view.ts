import { type ExecutionContext, Input, Operator, type OperatorSpec } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { type ImageSpec, type ImageType, imageInfo, imageType } from '../image/spec.ts';
import { check } from '../options.ts';
import { JpegFeed } from './jpeg-feed.ts';
import { ViewServer } from './server.ts';

/** One stream of a {@link LiveView}. */
export interface ViewedStream extends ImageSpec {
  /** Its caption; its number, from 1, unless given. */
  readonly name?: string;
}

/** Options of a {@link LiveView}. */
export interface LiveViewOptions {
  /** One for each input. */
  readonly streams: readonly ViewedStream[];
  /** The port on 127.0.0.1. A free one is taken unless this is given. */
  readonly port?: number;
  /** Gets the page's address when the run starts. Without it, the address is printed on stderr. */
  readonly onListening?: (url: string) => void;
}

const MAX_STREAMS = 64;

/** Shows streams of images on one page, on this machine alone. It never waits for a viewer. */
export class LiveView extends Operator {
  /** An input for each stream of images. */
  readonly in: readonly Input<ImageType>[];
  readonly #feeds: readonly JpegFeed[];
  #server: ViewServer | undefined;

  constructor(private readonly options: LiveViewOptions) {
    super();
    checkOptions('LiveView', options, ['streams', 'port', 'onListening']);
    const { streams, port = 0, onListening } = options;
    if (!Array.isArray(streams) || streams.length < 1 || streams.length > MAX_STREAMS) {
      check.refuse('streams', streams, `an array of 1 to ${MAX_STREAMS} { name, width, height }`);
    }
    check.integer('port', port, 0, 65_535);
    if (onListening !== undefined && typeof onListening !== 'function') {
      check.refuse('onListening', onListening, 'a function');
    }
    this.#feeds = streams.map((stream: ViewedStream, i) => {
      const { name = `${i + 1}`, format } = stream;
      check.text(`streams[${i}].name`, name);
      const image = imageInfo(stream);
      if (image.dtype !== 'u8') {
        check.refuse('format', format, 'of 8 bits, as a ConvertImage with a range gives');
      }
      return new JpegFeed(name, image, (picture) => this.#server?.publish(i, picture));
    });
    this.in = streams.map((stream: ViewedStream) => new Input(imageType(stream)));
  }

  override setup(spec: OperatorSpec): void {
    spec.on('dispose', async () => {
      await Promise.all([this.#server?.close(), ...this.#feeds.map((feed) => feed.close())]);
    });
  }

  override async start(): Promise<void> {
    // The address holds through a restart.
    if (this.#server) return;
    const { port = 0, onListening } = this.options;
    const server = new ViewServer(this.#feeds);
    const url = await server.listen(port);
    this.#server = server;
    if (onListening) onListening(url);
    // Not through the log, which hides a URL's path, and may be kept where others can read it.
    else console.error(`The live view is at ${url}`);
  }

  compute(ctx: ExecutionContext): void {
    let i = 0;
    while (this.in[i].state !== 'selected') i++;
    this.#feeds[i].offer(this.in[i].receiveData().unwrap().data, ctx);
  }
}
