import { Socket, type SocketConstructorOpts } from 'node:net';
import { RuntimeError } from '@hsdk/diagnostics';
import { dds, type Pointer } from './library.ts';

const O_NONBLOCK_CLOEXEC = 0o2004000;
const scratch = Buffer.alloc(4096);

/**
 * Tells the event loop of each sample that a reader stores, with no thread that waits in DDS.
 *
 * Cyclone calls a listener as `(int reader, void *argument)` on its own thread, and that is also how
 * `fputc` is called. So the listener is `fputc` itself, and its argument an unbuffered stream on a pipe
 * that never blocks. Each call puts one byte there, and no JavaScript runs on Cyclone's threads.
 */
export class WakeupPipe {
  /** For one reader. */
  readonly listener: Pointer;
  private readonly stream: Pointer;
  private readonly socket: Socket;

  /** `onCalls` is given how many calls there have been since it last was. */
  constructor(onCalls: (count: number) => void) {
    const native = dds();
    const ends = new Int32Array(2);
    if (native.pipe2(ends, O_NONBLOCK_CLOEXEC) !== 0) {
      const message = `a pipe could not be opened (errno ${native.koffi.errno()}); raise ulimit -n`;
      throw new RuntimeError('ResourceExhausted', message);
    }
    this.stream = native.fdopen(ends[1], 'w');
    native.setbuf(this.stream, null);
    this.listener = native.dds_create_listener(this.stream);
    native.dds_lset_data_available(this.listener, native.fputc);
    const onread = { buffer: scratch, callback: (count: number) => void onCalls(count) };
    const options = { fd: ends[0], readable: true, writable: false, onread };
    this.socket = new Socket(options as SocketConstructorOpts).resume();
  }

  /** Call it only once the reader is deleted. */
  close(): void {
    this.socket.destroy();
    dds().dds_delete_listener(this.listener);
    dds().fclose(this.stream);
  }
}
