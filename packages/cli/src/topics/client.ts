import { type ClientOptions, checkTopicUri } from '@hsdk/runtime/topics';
import { exitCodes, usageError } from '../failure/command-error.ts';
import { printRecords } from '../terminal/diagnostics.ts';
import { stdoutClosed } from '../terminal/streams.ts';
import { transportsFor } from './transports.ts';

/** Gives what `read` does, and makes its refusal a mistake in the command line. */
export function fromCommandLine<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw usageError((error as Error).message.replace(/^[A-Z_]+: /, ''));
  }
}

type Interruptible = Required<Pick<ClientOptions, 'signal' | 'onWarning'>>;

/** The options of a client that ends at Ctrl-C, or when its output is no longer read. */
export function interruptible(): Interruptible {
  const stop = new AbortController();
  const interrupt = (): void => {
    process.exitCode = exitCodes.interrupted;
    stop.abort();
  };
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  stdoutClosed.addEventListener('abort', () => stop.abort());
  return {
    signal: stop.signal,
    onWarning: (warning) => printRecords([warning]),
  };
}

/** The same, with the transport of a topic. */
export async function clientOptions(
  uri: string,
  blocking: boolean,
): Promise<ClientOptions & Interruptible> {
  fromCommandLine(() => checkTopicUri(uri));
  const transports = await transportsFor([uri]);
  return { transports, queuePolicy: blocking ? 'blocking' : 'dropOldest', ...interruptible() };
}
