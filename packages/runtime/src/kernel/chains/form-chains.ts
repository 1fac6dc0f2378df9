import type { PlanGraph } from '@hsdk/compile';
import { isFixedType, isTensorType } from '@hsdk/graph';
import { InputQueue } from '../../edges/input-queue.ts';
import { createCellFor, isCopied } from '../../edges/storage/cell.ts';
import type { Node } from '../node.ts';
import type { OutputPort } from '../output-port.ts';
import { Chain, type HandOff, type Link } from './chain.ts';
import { compileChain } from './chain-source.ts';
import { canGenerate, generateInput, generateOutput } from './port-source.ts';

/** An interruption visits every operator of a chain, and generated code every edge. */
const MAX_LINKS = 64;
const MAX_EDGES = 64;

function isAsync({ built }: Node): boolean {
  return Object.prototype.toString.call(built.instance.compute) === '[object AsyncFunction]';
}

/** Whether an emit can wait in a cell until `compute()` returns, with nobody the wiser. */
function canHandOff(output: OutputPort, index: number): boolean {
  const { node, plan, type, edges } = output;
  return (
    plan.maxEmitsPerCompute === 1 &&
    plan.onFull === 'hold' &&
    (isFixedType(type) ? isCopied(type) : !isTensorType(type)) &&
    edges.every((edge) => edge instanceof InputQueue) &&
    node.hooks === undefined &&
    !isAsync(node) &&
    canGenerate(node.built.outputs[index].member, type)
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
    canGenerate(port, port.type) &&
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
      (output): HandOff => ({ output, cell: createCellFor(output.type), readers: [], edges: [] }),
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
    for (const { output } of handOffs) output.isChained = true;
    for (const [index, output] of node.outputs.entries()) {
      const cell = handOffs.find((handOff) => handOff.output === output)?.cell;
      generateOutput(node.built.outputs[index].member, output.type, cell);
    }
    if (from === undefined) continue;
    const parts = { cell: from.cell, pass: chain.pass, sample: node.inputs[0].sample };
    generateInput(node.built.inputs[0].member, parts);
  }
  const [{ node }] = links;
  const step = node.task.body;
  // Not before its first candidate, so that an operator which never runs costs no code.
  node.task.body = () => {
    if (!node.state.isIdle || !node.trigger.hasCandidate()) return step();
    const bound = compileChain(chain);
    node.task.body = bound ? () => void bound.run(bound.refs) : step;
    node.task.body();
  };
}

/** Joins a thread's operators into chains. Gives them in an order that keeps each chain together. */
export function formChains(graph: PlanGraph, nodes: readonly Node[]): Node[] {
  const ordered: Node[] = [];
  for (const node of nodes) {
    if (node.chain !== undefined) continue;
    if (!isSmall(node)) {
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
