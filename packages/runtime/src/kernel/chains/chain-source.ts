import { isFixedType } from '@hsdk/graph';
import { CellState } from '../../edges/storage/cell.ts';
import type { Chain, HandOff, Link } from './chain.ts';
import { type Bound, FunctionSource } from './function-source.ts';

/**
 * V8 inlines only so much into one function: about five operators that pass numbers, or one that
 * passes structs. With thirteen in one function, a chain took twice as long.
 */
const GROUP_WEIGHT = 5;
/** The first operator brings its trigger. */
const HEAD_WEIGHT = 2;

const UNUSUAL = '(outcome !== OK && outcome !== undefined)';

function weightOf({ node }: Link): number {
  const types = [...node.built.inputs, ...node.built.outputs].map(({ member }) => member.type);
  const copied = types.filter((type) => isFixedType(type) && 'struct array'.includes(type.kind));
  return (types.length + 4 * copied.length) / 2;
}

/** Splits the places from 0 on into groups. The first group is part of the chain's loop. */
function groupsOf(links: readonly Link[]): number[][] {
  const groups: number[][] = [[]];
  let weight = HEAD_WEIGHT;
  for (const [place, link] of links.entries()) {
    weight += weightOf(link);
    if (weight > GROUP_WEIGHT && place > 0) {
      groups.push([]);
      weight = weightOf(link);
    }
    groups[groups.length - 1].push(place);
  }
  return groups;
}

/** Writes the statements of one function of a chain. They only order calls and move cells' fields. */
class ChainSource extends FunctionSource {
  constructor(private readonly chain: Chain) {
    super();
  }

  /** The loop that takes the first operator's candidates, as `Node.step` does, and passes each down. */
  loop(rest: string): string {
    const { chain } = this;
    const [{ node, handOffs }] = chain.links;
    const [self, trigger, state] = [node, node.trigger, node.state].map((it) => this.ref(it));
    const it = this.ref(chain);
    const others = node.outputs.filter((output) => !output.isChained);
    const edges = [
      ...others.flatMap((output) => output.edges),
      ...chain.links.flatMap((link) => link.handOffs.flatMap((handOff) => handOff.edges)),
    ];
    const lacksRoom = edges.map((edge) => `!${this.ref(edge)}.hasRoom() || `).join('');
    const selection = node.selection && this.ref(node.selection);
    return `do {
      ${node.pulled.length > 0 ? `${self}.pull();` : ''}
      if (!${state}.isIdle || !${trigger}.hasCandidate()) return ${self}.rest();
      if (${lacksRoom}!(${it}.isActive || ${it}.activate())) return ${self}.step();
      ${node.turn ? `if (!${this.ref(node.turn)}.mayGo()) return;` : ''}
      ${trigger}.take();
      ${selection ? `if (!${selection}.select()) continue;` : ''}
      ${selection ? `if (!${it}.isActive) return ${self}.compute();` : ''}
      ${trigger}.deliver();
      ${others.map((output) => `${this.ref(output)}.open();`).join('')}
      ${this.ref(chain.pass)}.count++;
      try {
        ${this.open(0)}
        ${self}.enter();
        ${this.compute(0)}
        if (${UNUSUAL} || !${state}.isRoutine || ${it}.current < 0) return ${it}.returned(outcome);
        ${self}.leave();
        ${others.map((output) => `${this.ref(output)}.shut();`).join('')}
        ${handOffs.map((handOff) => this.handOver(handOff, 0)).join('')}
        ${trigger}.settle('skipped');
        ${selection ? `${selection}.release();` : ''}
        ${node.plan.completeAfter === null ? '' : `${this.ref(node.completion)}.checkCount();`}
        ${rest}
      } catch (error) {
        return ${it}.threw(error);
      }
      ${it}.current = -1;
    } while (${this.ref(node.task)}.repeats());`;
  }

  /** Runs an operator after the first, if its producer has emitted. */
  follower(place: number): string {
    const { chain } = this;
    const { node, from, handOffs } = chain.links[place];
    const { cell, readers } = from as HandOff;
    const [it, input] = [this.ref(chain), this.ref(cell)];
    const running = node.scheduler.others?.running;
    // An interruption closes every cell, which an operator with outputs notices at those.
    const wasInterrupted = handOffs.length === 0 ? `|| ${input}.state !== ${CellState.Full}` : '';
    return `if (${input}.state === ${CellState.Full}) {
      ${this.keepsTime(from as HandOff) ? `${this.ref(chain.pass)}.time = ${input}.time;` : ''}
      ${running ? `${this.ref(running)}[0] = ${node.plan.id + 1};` : ''}
      ${this.open(place)}
      ${this.compute(place)}
      if (${UNUSUAL} ${wasInterrupted}) return ${it}.returned(outcome);
      ${handOffs.map((handOff) => this.handOver(handOff, place)).join('')}
      ${readers.at(-1) === place ? `${input}.state = ${CellState.Closed};` : ''}
    } else {
      ${handOffs.map((handOff) => `${this.ref(handOff.cell)}.offset++;`).join('')}
    }`;
  }

  private open(place: number): string {
    const { handOffs } = this.chain.links[place];
    const opens = handOffs.map(({ cell }) => `${this.ref(cell)}.state = ${CellState.Open};`);
    return `${this.ref(this.chain)}.current = ${place}; ${opens.join('')}`;
  }

  private compute(place: number): string {
    const { built, context } = this.chain.links[place].node;
    return `outcome = ${this.ref(built.instance)}.compute(${this.ref(context)});`;
  }

  /** Takes on what an operator left in a cell: nothing, a value, or a value with a time of its own. */
  private handOver(handOff: HandOff, place: number): string {
    const { chain } = this;
    const { node } = chain.links[place];
    const [it, pass] = [this.ref(chain), this.ref(chain.pass)];
    const keepsTime = this.keepsTime(handOff);
    const inherit =
      place === 0
        ? `${this.ref(node)}.readTime(); cell.time = ${this.ref(node.moment)}.time;`
        : `cell.time = ${pass}.time;`;
    const accepts = handOff.edges.map((edge) => `${this.ref(edge)}.accept(cell);`).join('');
    const send = `if (cell.state === ${CellState.Full}) {
      cell.sequence = ${pass}.count - cell.offset;
      ${accepts}
      ${handOff.readers.length === 0 ? `cell.state = ${CellState.Closed};` : ''}
    }`;
    return `cell = ${this.ref(handOff.cell)};
      if (cell.state === ${CellState.Full}) {
        ${keepsTime ? inherit : ''}
      } else if (cell.state === ${CellState.Stamped}) {
        cell.state = ${CellState.Full};
        ${keepsTime ? '' : `${pass}.time = cell.time;`}
      } else if (cell.state === ${CellState.Open}) {
        cell.state = ${CellState.Closed};
        cell.offset++;
      } else return ${it}.returned(outcome);
      ${accepts !== '' || handOff.readers.length === 0 ? send : ''}`;
  }

  /** Along a straight stretch the pass's time is the sample's. Elsewhere the cell must keep it. */
  private keepsTime({ output, readers, edges }: HandOff): boolean {
    const isStraight = output.node.outputs.length === 1 && readers.length + edges.length === 1;
    return !isStraight || readers.length === 0 || output.node === this.chain.links[0].node;
  }
}

/** Generates the function that runs a chain. Undefined where code cannot be generated. */
export function compileChain(chain: Chain): Bound | undefined {
  const [first, ...others] = groupsOf(chain.links);
  const source = new ChainSource(chain);
  const statements = first.slice(1).map((place) => source.follower(place));
  for (const group of others) {
    const part = new ChainSource(chain);
    const bound = part.compile(`${group.map((it) => part.follower(it)).join('')} return true;`);
    if (bound === undefined) return undefined;
    statements.push(`if (!${source.call(bound)}) return;`);
  }
  return source.compile(source.loop(statements.join('')));
}
