import type { SketchEvent } from '@hsdk/testing';
import type { Actor } from './actor.ts';
import { check } from './fault.ts';
import { checkLastTick } from './last-tick.ts';
import { MS } from './run.ts';
import { checkReading, isDegraded } from './selection.ts';
import { expires, isLate, type Moment, open } from './settling.ts';

type Of<Kind> = Extract<SketchEvent, { kind: Kind }>;

function start(actor: Actor, { now, simulated }: Moment): void {
  const { name, restarts, sketch } = actor;
  if (actor.starts++ === 0) return;
  const restart = restarts.shift();
  check(restart && !actor.busy && !actor.finished, () => `${name} restarted out of turn`);
  const dueAt = Math.max(restart.askedAt, actor.restartedAt) + (restart.backoff ?? 0);
  check(
    restart.backoff === undefined || !simulated || now === dueAt,
    () => `${name} restarted at ${now / MS}, not at ${dueAt / MS}`,
  );
  actor.restartedAt = now;
  if (actor.trigger.kind === 'onTimer') {
    actor.scheduled = sketch.schedule?.slice(actor.activations) ?? [];
  }
}

function leave(actor: Actor, { ends }: Of<'return'>): void {
  const { attempts } = actor;
  actor.returned = true;
  actor.threw = ends === 'throwing';
  if (actor.busy !== 'compute') return;
  if (actor.threw) attempts.fail();
  else attempts.succeed();
  if (ends === 'completing' || attempts.successes === actor.contract.completeAfter) {
    actor.completed = true;
    actor.gaveUp = true;
  }
}

function predicate(actor: Actor, event: Of<'predicate'>, moment: Moment): void {
  open(actor, event, moment);
  const isRepeat = actor.lastAnswer && actor.contract.predicate?.firing === 'risingEdge';
  actor.fires = event.answer && !isRepeat;
  actor.lastAnswer = event.answer;
  actor.busy = 'predicate';
}

function compute(actor: Actor, event: Of<'compute'>, moment: Moment): void {
  const { name, contract, inlets } = actor;
  if (contract.predicate === undefined) open(actor, event, moment);
  else check(actor.busy === 'predicate' && actor.fires, () => `${name} ran against its predicate`);
  const late = isLate(actor, event.time, moment.now);
  check(!late || !expires(actor), () => `${name} ran a candidate that had expired`);
  const degraded =
    event.inputs.some(isDegraded) || (late && contract.maxStartDelay?.policy === 'safeDefault');
  check(event.degraded === degraded, () => `${name} has degraded: ${event.degraded}`);
  for (const [port, inlet] of inlets.entries()) {
    inlet.lacked ||= inlet.drains && event.inputs[port].reason === 'HistoryTooShort';
    for (const sample of inlet.inUse) inlet.delivered.add(sample);
    inlet.missing = inlet.missing.filter(({ time }) => time > event.time);
    if (inlet.drains) inlet.waiting = inlet.waiting.slice(inlet.inUse.length);
  }
  actor.busy = 'compute';
  actor.activations++;
}

function resume({ busy, inlets }: Actor, event: Of<'resume'>): void {
  if (busy !== 'compute') return;
  for (const [port, seen] of event.inputs.entries()) {
    checkReading(inlets[port], seen, seen.state, inlets[port].inUse);
  }
}

function emit({ name, receivers, sketch }: Actor, event: Of<'emit'>, moment: Moment): void {
  const { output, data, captureTime, refusal } = event;
  if (refusal === undefined) {
    for (const inlet of receivers[output]) inlet.arrive(data, captureTime, moment.now);
    return;
  }
  const isFull = receivers[output].some((it) => it.blocks && it.mostHeld >= it.is.depth);
  const sheds = sketch.outputs[output].onFull === 'refuse' && isFull;
  check(
    (refusal === 'Closed' && moment.halted) || (refusal === 'Backpressured' && sheds),
    () => `${name}.out[${output}] refused an emit within its budget, with ${refusal}`,
  );
}

/** Checks what one operator saw, and carries out what it did. */
export function apply(actor: Actor, event: SketchEvent, moment: Moment): void {
  const { name } = actor;
  switch (event.kind) {
    case 'start':
      start(actor, moment);
      break;
    case 'predicate':
      predicate(actor, event, moment);
      break;
    case 'compute':
      compute(actor, event, moment);
      break;
    case 'resume':
      resume(actor, event);
      break;
    case 'emit':
      emit(actor, event, moment);
      break;
    case 'finish':
      check(actor.mayHaveEnded && !actor.calledFinish, () => `${name} finished out of turn`);
      checkLastTick(actor);
      actor.calledFinish = true;
      actor.completed = true;
      actor.busy = 'finish';
      break;
    case 'release':
      check(event.was === event.is, () => `a tensor changed while ${name} retained it`);
      break;
    case 'return':
      leave(actor, event);
  }
}
