import { isTensorType } from '@hsdk/graph';
import { CellState, isAggregate } from '@hsdk/graph/backend';
import type { Bound } from '../task.ts';
import type { Chain, HandOff, Link } from './chain.ts';
import { FunctionSource } from './function-source.ts';

/** V8 inlines only so much into one function: about two operators that pass numbers, or one that passes structs or tensors. */
const GROUP_WEIGHT = 2;
/** A long chain fills its groups to the limit, since V8 takes milliseconds to compile each. */
const LONG_CHAIN = 16;
/** What a trigger and the operator's state take of that. */
const STEP_WEIGHT = 1.5;

const [Closed, Open] = [CellState.Closed, CellState.Open];
const [Full, Stamped] = [CellState.Full, CellState.Stamped];
const UNUSUAL = '(outcome !== OK && outcome !== undefined)';

function weightOf({ node }: Link): number {
  const types = [...node.built.inputs, ...node.built.outputs].map(({ member }) => member.type);
  const large = types.filter((type) => isAggregate(type) || isTensorType(type));
  return (types.length + 3 * large.length) / 2;
}

/** Splits a chain's places into groups. The first group is part of the chain's loop. */
function groupsOf({ links, isPolled }: Chain): number[][] {
  const groups: number[][] = [[]];
  const most = GROUP_WEIGHT + Number(links.length > LONG_CHAIN);
  let weight = isPolled ? 0 : STEP_WEIGHT;
  for (const [place, link] of links.entries()) {
    weight += weightOf(link);
    if (weight > most && place > 0) {
      groups.push([]);
      weight = weightOf(link);
    }
    groups[groups.length - 1].push(place);
  }
  return groups;
}

/**
 * Writes one function of a chain. Its statements only order calls and move cells' fields. `state` is
 * that of the cell last handed over, and a group gives it back; or else false, if it was interrupted.
 */
class ChainSource extends FunctionSource {
  private readonly self: string;
  private readonly pass: string;

  constructor(private readonly chain: Chain) {
    super();
    this.self = this.ref(chain);
    this.pass = this.ref(chain.pass);
  }

  /** A loop that settles the first operator's candidates, as `Node.step` does, and passes each down. */
  stepLoop(rest: string): string {
    const { self } = this;
    const [{ node: head, handOffs }] = this.chain.links;
    const [node, trigger, state] = [head, head.trigger, head.state].map((it) => this.ref(it));
    const selection = head.selection && this.ref(head.selection);
    const others = head.outputs.filter((it) => !it.chained).map((it) => this.ref(it));
    return `do {
      ${head.pulled.length > 0 ? `${node}.pull();` : ''}
      if (!${state}.isIdle || !${trigger}.hasCandidate()) return ${node}.rest();
      if (${this.lacksRoom()} || !(${self}.isActive || ${self}.activate())) return ${node}.step();
      ${head.turn ? `if (!${this.ref(head.turn)}.mayGo()) return;` : ''}
      ${trigger}.take();
      ${selection ? `if (!${selection}.select()) continue;` : ''}
      ${selection ? `if (!${self}.isActive) return ${node}.compute();` : ''}
      ${trigger}.deliver();
      ${others.map((output) => `${output}.beginActivation();`).join('')}
      ${this.pass}.count++;
      try {
        ${this.compute(0, `${node}.enter();`)}
        if (${UNUSUAL} || !${state}.isRoutine || ${self}.current < 0) return ${self}.returned(outcome);
        ${node}.leave();
        ${others.map((output) => `${output}.endActivation();`).join('')}
        ${handOffs.map((handOff) => this.handOver(handOff, 0)).join('')}
        ${trigger}.settle('skipped');
        ${selection ? `${selection}.release();` : ''}
        ${head.plan.completeAfter === null ? '' : `${this.ref(head.completion)}.checkCount();`}
        ${rest}
      } catch (error) {
        return ${self}.threw(error);
      }
      ${self}.current = -1;
    } while (${this.ref(head.task)}.repeats());`;
  }

  /** The same for an `onReady` source, which has a candidate whenever its `previous` inputs do, and so needs no state of its own. */
  pollLoop(rest: string): string {
    const { self, pass } = this;
    const [{ node: head }] = this.chain.links;
    const node = this.ref(head);
    // It has no selection, so any inputs are in lock-step.
    const inputs = head.inputs.map((it) => this.ref(it));
    const mustStep = [this.lacksRoom(), ...inputs.map((it) => `!${it}.isRoutine`)].join(' || ');
    return `if (!${this.ref(head.state)}.isIdle || !(${self}.isActive || ${self}.activate())) return ${self}.stepSource();
    do {
      if (${mustStep}) return ${self}.countSource(), ${node}.step();
      ${this.ref(head.trigger.declared)}.take();
      ${inputs.map((it) => `${it}.deliverNext();`).join('')}
      ${pass}.count++;
      try {
        ${this.run(0, inputs.map((it) => `${it}.consume('skipped');`).join(''))}
        ${rest}
      } catch (error) {
        return ${self}.threw(error);
      }
      ${self}.current = -1;
      if (${pass}.count === ${self}.lastPass) return ${self}.interrupt();
    } while (${this.ref(head.scheduler)}.sweepsAgain());
    ${self}.countSource();
    if (${inputs.length > 0 || `${this.ref(head.backpressure)}.allowsRun()`}) ${node}.wake();`;
  }

  followers(places: readonly number[]): string {
    return places.map((place) => this.follower(place)).join('');
  }

  /** Runs an operator after the first, if its producer has emitted. */
  private follower(place: number): string {
    const { links } = this.chain;
    const { node, handOffs } = links[place];
    const from = links[place].from as HandOff;
    const input = this.ref(from.cell);
    const running = node.scheduler.others?.running;
    const queue = isTensorType(from.output.type) ? this.ref(node.inputs[0]) : '';
    // `finish()` has the time of the last activation, which the pass may not keep.
    const finishes = typeof node.built.instance.finish === 'function';
    // Ending a loan can fail the run.
    const giveBack = `${queue}.store.endLoans();
      if (${this.self}.current < 0) return ${this.self}.returned(outcome);
      ${queue}.releaseHandOff();`;
    return `${links[place - 1].handOffs.at(-1) === from ? '' : `state = ${input}.state;`}
    if (state === ${Full}) {
      ${this.keepsTime(from) ? `${this.pass}.time = ${input}.time;` : ''}
      ${finishes ? `${this.ref(node.moment)}.time = ${this.pass}.time;` : ''}
      ${running ? `${this.ref(running)}[0] = ${node.plan.id + 1};` : ''}
      ${queue && `${queue}.pickHandOff(${input});`}
      ${this.run(place, queue && giveBack)}
      ${from.readers.at(-1) === place ? this.close(from) : ''}
    } else {
      ${handOffs.map(({ cell }) => `${this.ref(cell)}.offset++;`).join('')}
    }`;
  }

  /** Calls an operator whose state the chain keeps, and takes on what it emits. */
  private run(place: number, afterwards = ''): string {
    const { self } = this;
    const { handOffs } = this.chain.links[place];
    // An interruption closes every cell, which an operator with outputs notices at those.
    const wasInterrupted = handOffs.length === 0 ? `|| ${self}.current < 0` : '';
    return `${this.compute(place, '')}
      if (${UNUSUAL} ${wasInterrupted}) return ${self}.returned(outcome);
      ${afterwards}
      ${handOffs.map((handOff) => this.handOver(handOff, place)).join('')}`;
  }

  private close({ output, cell }: HandOff): string {
    const release = isTensorType(output.type) && `${this.ref(output)}.release(${this.ref(cell)});`;
    return `${release || ''} ${this.ref(cell)}.state = ${Closed};`;
  }

  private compute(place: number, before: string): string {
    const { node, handOffs } = this.chain.links[place];
    return `${this.self}.current = ${place};
      ${handOffs.map(({ cell }) => `${this.ref(cell)}.state = ${Open};`).join('')}
      ${before}
      outcome = ${this.ref(node.built.instance)}.compute(${this.ref(node.context)});`;
  }

  /** Takes on what an operator left in a cell: nothing, a value, or a value with a time of its own. */
  private handOver(handOff: HandOff, place: number): string {
    const { self, pass } = this;
    const { node } = this.chain.links[place];
    const cell = this.ref(handOff.cell);
    const keepsTime = this.keepsTime(handOff);
    const inherit =
      place === 0
        ? `${this.ref(node)}.readTime(); ${cell}.time = ${this.ref(node.moment)}.time;`
        : `${cell}.time = ${pass}.time;`;
    const accepts = handOff.edges.map((edge) => `${this.ref(edge)}.accept(${cell});`).join('');
    const send = `if (state === ${Full}) {
      ${cell}.sequence = ${pass}.count - ${cell}.offset;
      ${accepts}
      ${handOff.readers.length === 0 ? this.close(handOff) : ''}
    }`;
    return `${isTensorType(handOff.output.type) ? `${this.ref(handOff.output)}.endActivation();` : ''}
      state = ${this.stateOf(handOff)};
      if (state === ${Full}) {
        ${keepsTime ? inherit : ''}
      } else if (state === ${Stamped}) {
        state = ${cell}.state = ${Full};
        ${keepsTime ? '' : `${pass}.time = ${cell}.time;`}
      } else if (state === ${Open}) {
        state = ${cell}.state = ${Closed};
        ${cell}.offset++;
      } else return ${self}.returned(outcome);
      ${accepts !== '' || handOff.readers.length === 0 ? send : ''}`;
  }

  /**
   * Reads a cell's state the way that the emit reached it, through the operator's field, so that V8 knows
   * the value already. A load by a shorter way overtakes the emit's store, and the processor must then
   * go back, which made a chain of thirty take twice as long.
   */
  private stateOf({ output, cell }: HandOff): string {
    const { instance, outputs } = output.node.built;
    const [{ name, member }] = outputs;
    const direct = `${this.ref(cell)}.state`;
    if (outputs.length > 1 || Object.getOwnPropertyDescriptor(instance, name)?.value !== member) {
      return direct;
    }
    return `${this.ref(instance)}[${JSON.stringify(name)}]?.cell?.state ?? ${direct}`;
  }

  /** Along a straight stretch the pass's time is the sample's. Elsewhere the cell must keep it. */
  private keepsTime({ output, readers, edges }: HandOff): boolean {
    const isStraight = output.node.outputs.length === 1 && readers.length === 1;
    return !isStraight || edges.length > 0 || output.node === this.chain.links[0].node;
  }

  private lacksRoom(): string {
    const { links } = this.chain;
    const edges = [
      ...links[0].node.outputs.flatMap((output) => (output.chained ? [] : output.edges)),
      ...links.flatMap((link) => link.handOffs.flatMap((handOff) => handOff.edges)),
    ];
    return edges.map((edge) => `!${this.ref(edge)}.hasRoom()`).join(' || ') || 'false';
  }
}

/** Generates the function that runs a chain. Undefined where code cannot be generated. */
export function compileChain(chain: Chain): Bound | undefined {
  const [[, ...first], ...others] = groupsOf(chain);
  const source = new ChainSource(chain);
  const isLoopFull = weightOf(chain.links[0]) >= GROUP_WEIGHT;
  let rest = source.followers(first);
  for (const places of others) {
    const part = new ChainSource(chain);
    const group = part.compile(`${part.followers(places)} return state;`);
    if (group === undefined) return undefined;
    rest += `if ((state = ${isLoopFull ? source.invoke(group) : source.call(group)}) === false) return;`;
  }
  return source.compile(chain.isPolled ? source.pollLoop(rest) : source.stepLoop(rest));
}
