import type { FlowSketch, GraphSketch, InputRules, Reading } from '@hsdk/testing';
import { checkBalance, checkPools } from './counts.ts';
import { check } from './fault.ts';
import { TOO_SHORT } from './losses.ts';
import { pick, type Sample } from './picks.ts';
import { depthOf, type Entry, type Run } from './run.ts';

const STALLED = 'TEMPORAL_FEEDBACK_STALLED';
const OVERFLOW = 'TEMPORAL_FEEDBACK_OVERFLOW';
/** What the other models have a cause for, and this one does not follow. */
const OTHER_ERRORS = [TOO_SHORT, 'RUNTIME_OPERATOR_CALLBACK_FAILED', 'MAX_START_DELAY_MISS'];

/** One connected input of a graph with loops. */
class Stream {
  readonly sent: Sample[] = [];
  readonly seen: Set<number> = new Set();
  /** The sequence that `previous` must give next; -1 for its initial value. */
  private next = -1;
  private mayBeginAgain = false;
  private hasBegunAgain = false;

  constructor(
    readonly path: string,
    readonly flow: FlowSketch,
    private readonly rules: InputRules,
  ) {}

  noteRestart(): void {
    this.mayBeginAgain = true;
  }

  /** `isExact` says that all which was sent has arrived, as it has on one thread. */
  read(reading: Reading<number>, time: number, isExact: boolean): void {
    const { path, sent, rules } = this;
    for (const { sequence, data } of reading.samples) {
      check(sent[sequence]?.data === data, () => `${path} shows ${data}, which was not sent`);
      this.seen.add(sequence);
    }
    if (rules.selector?.kind === 'previous') this.readInTurn(reading);
    const isTidy = sent.every((it, at) => it.time >= (sent[at - 1] ?? it).time);
    if (rules.selector?.kind !== 'latestWithin' || !this.flow.feedback || !isExact || !isTidy)
      return;
    if (reading.reason === 'HistoryTooShort' || reading.reason === 'EndOfStream') return;
    const wanted = pick(rules.selector, sent, time, time)?.[0].sequence;
    check(reading.samples[0]?.sequence === wanted, () => `${path} must show sample ${wanted}`);
  }

  private readInTurn({ state, samples: [sample] }: Reading<number>): void {
    const { path, next } = this;
    if (state === 'defaulted') {
      check(next < 0 || this.mayBeginAgain, () => `${path} began again with no restart`);
      this.hasBegunAgain = next >= 0;
      this.next = Math.max(0, next);
      return;
    }
    const isInTurn = this.hasBegunAgain ? sample?.sequence >= next : sample?.sequence === next;
    check(isInTurn, () => `${path} shows sample ${sample?.sequence}, and ${next} is next`);
    this.hasBegunAgain = false;
    this.next = sample.sequence + 1;
  }
}

function take(streams: readonly (Stream | undefined)[][], entry: Entry, isExact: boolean): void {
  const { event, operator, now } = entry;
  const all = streams.flat().filter((it) => it !== undefined);
  if (event.kind === 'restart' || (event.kind === 'return' && event.ends === 'throwing')) {
    for (const stream of all) stream.noteRestart();
  } else if (event.kind === 'compute') {
    for (const [port, reading] of event.inputs.entries()) {
      streams[operator][port]?.read(reading, event.time, isExact);
    }
  } else if (event.kind === 'emit') {
    const fed = all.filter(({ flow }) => String(flow.from) === String([operator, event.output]));
    const mayRefuse = event.refusal !== 'Backpressured' || fed.some(({ flow }) => !flow.feedback);
    check(mayRefuse, () => 'a feedback flow refused a sample');
    for (const { sent } of event.refusal ? [] : fed) {
      const { data, captureTime: time } = event;
      sent.push({ data, time, sequence: sent.length, arrivedAt: now, round: 0 });
    }
  }
}

function checkError(token: string, stream: Stream | undefined, run: Run): void {
  if (OTHER_ERRORS.includes(token)) return;
  check(stream && [STALLED, OVERFLOW].includes(token), () => `the run failed with ${token}`);
  const { path, sent, seen, flow } = stream;
  const waiting = sent.length - seen.size - run.stats.inputs[path].dropped.superseded;
  const last = run.entries.findLast(({ operator }) => operator === flow.from?.[0])?.event.kind;
  const isBusy = last === 'compute' || last === 'resume' || last === 'emit';
  const hasCause = token === STALLED ? waiting === 0 && !isBusy : waiting > depthOf(run, path);
  check(hasCause, () => `${path} reports ${token}, with ${waiting} samples waiting`);
}

/** Checks a run of a graph with feedback, on one thread or on several. Throws a `Fault`. */
export function checkLoops(graph: GraphSketch, run: Run, hasThreads: boolean): void {
  const streams = graph.map(({ flows, contract }, index) =>
    flows.map((flow, port) => {
      const path = `${run.names[index]}.in[${port}]`;
      return flow.from && new Stream(path, flow, contract.inputs[port]);
    }),
  );
  // Another thread may read a sample before its emit has returned, and so been logged.
  const isEmit = ({ event }: Entry): number => Number(hasThreads && event.kind === 'emit');
  for (const entry of run.entries.toSorted((a, b) => isEmit(b) - isEmit(a)))
    take(streams, entry, !hasThreads);
  check(run.state !== 'running', () => 'the run never ended');
  const all = streams.flat().filter((it) => it !== undefined);
  for (const { path, sent, seen } of all) {
    checkBalance(path, run.stats.inputs[path], sent.length, seen.size);
  }
  checkPools(run.stats);
  for (const { token, severity, source } of run.diagnostics) {
    const stream = all.find(({ path }) => path === run.inputs[source?.input ?? -1]?.path);
    if (severity === 'error') checkError(token, stream, run);
  }
}
