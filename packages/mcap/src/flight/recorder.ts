import { channel } from 'node:diagnostics_channel';
import { constants } from 'node:os';
import { MessageChannel, MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Duration } from '@hsdk/graph';
import { checkOptions, OptionChecker } from '@hsdk/graph/add-on';
import type { ObserverSpec } from '@hsdk/runtime';
import { connectQueues } from '../recording/connect.ts';
import { type FlightSettings, type Report, SAVE_CHANNEL, type SaveRequest } from './protocol.ts';
import { type FlightRecorderStats, Reports } from './reports.ts';

/** Options that make {@link recorder} a flight recorder. */
export interface FlightRecorderOptions {
  /** How much of the past a saved file holds at least, on the graph's clock. */
  readonly keepLast: Duration;
  /** The bound on the folder's size, of which one file may take a quarter. 2 GiB unless given. */
  readonly maxBytes?: number;
  /** The signal on which it saves; `'SIGUSR2'` unless given. */
  readonly saveOn?: `SIG${string}` | false;
  /** The outputs whose samples are written, as `operator.port`. Unless given, those of the sources. */
  readonly ports?: readonly string[];
}

/** An observer that keeps a run's recent past. */
export interface FlightRecorder extends ObserverSpec {
  /**
   * Saves the recent past, with `reason` in the file's name. Gives the file's path, or undefined if
   * no run has recorded anything, or the disk failed.
   */
  save(reason?: string): Promise<string | undefined>;
  /** What it has saved and lost so far. */
  stats(): FlightRecorderStats;
}

/**
 * For an operator, on any thread: has the run's flight recorder save the past up to this call. It does
 * nothing if there is none, as in a replay.
 */
export function saveFlightRecording(reason = 'requested'): void {
  channel(SAVE_CHANNEL).publish(reason);
}

const MIN_BYTES = 2 ** 20;
const UNCATCHABLE = ['SIGKILL', 'SIGSTOP'];

const check: OptionChecker = new OptionChecker();

function checkRecorderOptions(options: FlightRecorderOptions): void {
  checkOptions('a flight recorder', options, ['keepLast', 'maxBytes', 'saveOn', 'ports']);
  const { keepLast, maxBytes = MIN_BYTES, saveOn = false } = options;
  if (!(Number.isFinite(keepLast) && keepLast >= 1e6))
    check.refuse('keepLast', keepLast, 'a duration from 1 ms up, such as seconds(30)');
  if (!(typeof maxBytes === 'number' && maxBytes >= MIN_BYTES))
    check.refuse("the folder's bound", maxBytes, '1 MiB or more');
  if (
    saveOn !== false &&
    (!Object.hasOwn(constants.signals, saveOn) || UNCATCHABLE.includes(saveOn))
  )
    check.refuse('saveOn', saveOn, "false, or a signal such as 'SIGUSR2'");
}

export function flightRecorder(folder: string, options: FlightRecorderOptions): FlightRecorder {
  checkRecorderOptions(options);
  const { keepLast, maxBytes = 2 ** 31, saveOn = 'SIGUSR2', ports } = options;
  const reports = new Reports(folder);
  const waiting = new Map<number, (path: string | undefined) => void>();
  let requests = 0;
  let control: MessagePort | undefined;

  function receive(report: Report): void {
    if (report.kind !== 'answer') {
      reports.add(report);
      return;
    }
    waiting.get(report.id)?.(report.path);
    waiting.delete(report.id);
  }

  function receiveAll(port = control): void {
    for (let it = port && receiveMessageOnPort(port); port && it; it = receiveMessageOnPort(port))
      receive(it.message);
  }

  function save(reason = 'requested'): Promise<string | undefined> {
    return new Promise((resolve) => {
      if (control === undefined) return resolve(undefined);
      waiting.set(++requests, resolve);
      control.postMessage({ id: requests, reason: String(reason) } satisfies SaveRequest);
    });
  }

  function startWriter(): Worker {
    const { port1, port2: port } = new MessageChannel();
    const workerData: FlightSettings = { folder, keepLast, maxBytes, port };
    const url = new URL('./writer.js', import.meta.url);
    const onSignal = (): void => void save('signal');
    control = port1.on('message', receive);
    if (saveOn) process.on(saveOn, onSignal);
    return new Worker(url, { workerData, transferList: [port], execArgv: [] })
      .on('error', ({ message }: Error) => receive({ kind: 'failed', message }))
      .on('exit', () => {
        if (saveOn) process.off(saveOn, onSignal);
        receiveAll(port1);
        if (control !== port1) return;
        control = undefined;
        for (const id of waiting.keys()) receive({ kind: 'answer', id, path: undefined });
      });
  }

  const connect = connectQueues(startWriter);
  return {
    url: new URL('./observer.js', import.meta.url),
    options: { ports },
    onMessage(data, partition) {
      if (data instanceof MessagePort) return connect(data, partition);
      if (data !== 'closed') return receive(data as Report);
      // The writer's reports come by another way, and must be in before the run ends.
      receiveAll();
      if (partition === 0) reports.warnOfRest();
    },
    save,
    stats: () => reports.stats(),
  };
}
