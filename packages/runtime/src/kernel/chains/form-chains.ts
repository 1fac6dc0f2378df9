import type { PlanGraph } from '@hsdk/compile';
import { isFixedType, isTensorType } from '@hsdk/graph';
import { type Cell, cellOf, isCopied, shareCell } from '@hsdk/graph/backend';
import { InputQueue } from '../../edges/input-queue.ts';
import type { Node } from '../node.ts';
import type { OutputPort } from '../output-port.ts';
import { stepOf } from '../task.ts';
import { Chain, type HandOff, type Link } from './chain.ts';
import { compileChain } from './chain-source.ts';

/** An interruption visits every operator of a chain, and generated code every edge. */
const MAX_LINKS = 64;
const MAX_EDGES = 64;

function isAsync({ built }: Node): boolean {
  return Object.prototype.toString.call(built.instance.compute) === '[object AsyncFunction]';
}

function cellOfOutput({ node, plan }: OutputPort): Cell | undefined {
  return cellOf(node.built.outputs[node.plan.outputs.indexOf(plan.id)].member);
}

/** Whether an emit can wait in a cell until `compute()` returns, with nobody the wiser. */
function canHandOff(output: OutputPort): boolean {
  const { node, plan, type, edges } = output;
  return (
    plan.maxEmitsPerCompute === 1 &&
    plan.onFull === 'hold' &&
    (!isFixedType(type) || isCopied(type)) &&
    !(isTensorType(type) && type.spec.memory === 'gpu') &&
    edges.every((edge) => edge instanceof InputQueue) &&
    node.hooks === undefined &&
    !isAsync(node) &&
    cellOfOutput(output) !== undefined
  );
}

/** Whether all that an operator does with a sample is to run on it, so that a chain can keep its state. */
function canFollow(graph: PlanGraph, node: Node): boolean {
  const [input] = node.plan.inputs;
  const port = node.built.inputs[0].member;
  return (
    graph.flows[graph.inputs[input].flow ?? -1]?.carry === 'direct' &&
    node.selection === undefined &&
    node.plan.completeAfter === null &&
    node.hooks === undefined &&
    !isAsync(node) &&
    isSmall(node) &&
    cellOf(port) !== undefined &&
    node.outputs.every(canHandOff)
  );
}

function isSmall({ backpressure }: Node): boolean {
  return backpressure.edges.length <= MAX_EDGES;
}

/** The operator, and depth first all that can follow it. */
function addLinks(graph: PlanGraph, links: Link[], node: Node, from: HandOff | undefined): void {
  const handOffs = node.outputs
    .filter(canHandOff)
    .map(
      (output): HandOff => ({ output, cell: cellOfOutput(output) as Cell, readers: [], edges: [] }),
    );
  links.push({ node, from, handOffs });
  for (const handOff of handOffs) {
    for (const edge of handOff.output.edges) {
      const consumer = (edge as InputQueue).consumer as Node;
      if (links.length < MAX_LINKS && canFollow(graph, consumer)) {
        handOff.readers.push(links.length);
        addLinks(graph, links, consumer, handOff);
      } else {
        handOff.edges.push(edge);
      }
    }
  }
}

function install(links: readonly Link[]): void {
  const chain = new Chain(links);
  for (const { node, from, handOffs } of links) {
    node.chain = chain;
    if (from && !isTensorType(from.output.type)) shareCell(node.built.inputs[0].member, from.cell);
    for (const { output, cell } of handOffs) {
      output.chained = cell;
      cell.pass = chain.pass;
    }
  }
  const [{ node }] = links;
  const { task } = node;
  // Not before its first candidate, so that an operator which never runs costs no code.
  const compileAndRun = (): void => {
    const isDue = node.state.isIdle && node.trigger.hasCandidate();
    const body = (isDue && compileChain(chain)) || stepOf(node);
    if (isDue) task.body = body;
    body.run(body.refs);
  };
  task.body = { run: compileAndRun, refs: chain };
}

/** Joins a thread's operators into chains. Gives them in an order that keeps each chain together. */
export function formChains(graph: PlanGraph, nodes: readonly Node[]): Node[] {
  const ordered: Node[] = [];
  for (const node of nodes) {
    if (node.chain !== undefined) continue;
    if (!isSmall(node) || node.plan.part) {
      ordered.push(node);
      continue;
    }
    const links: Link[] = [];
    addLinks(graph, links, node, undefined);
    install(links);
    ordered.push(...links.map((link) => link.node));
  }
  return ordered;
}
