import { Graph, layout } from '@dagrejs/dagre';
import type { PlanGraph, PlannedOperator } from '@hsdk/compile';
import { RuntimeError } from '@hsdk/diagnostics';
import { metrics, widthOf } from './metrics.ts';
import {
  arrowOf,
  type Contents,
  captionOf,
  type Group,
  operatorKey,
  outlineOf,
} from './outline.ts';

/** A place, in pixels from the top left. */
export interface Point {
  /** Pixels from the left. */
  readonly x: number;
  /** Pixels from the top. */
  readonly y: number;
}

/** A rectangle, by its top left corner. */
export interface Box extends Point {
  /** Its width in pixels. */
  readonly width: number;
  /** Its height in pixels. */
  readonly height: number;
}

/** Where flows meet an input or output, which is given by its id in the plan. */
export interface PortAnchor extends Point {
  /** The port's id in the plan. */
  readonly id: number;
}

/** An operator, with inputs on its left edge and outputs on its right. */
export interface OperatorBox extends Box {
  /** Where flows meet its inputs. */
  readonly inputs: readonly PortAnchor[];
  /** Where flows leave its outputs. */
  readonly outputs: readonly PortAnchor[];
}

/** A thread or an embedded graph. */
export interface GroupBox extends Box {
  /** Which of the two it is. */
  readonly kind: 'thread' | 'graph';
  /** The name that is shown on it. */
  readonly title: string;
}

/** A flow's way from its output to its input. */
export interface FlowCurve {
  /** The `d` of an SVG path. */
  readonly path: string;
  /** A place on it that is clear of every box. */
  readonly middle: Point;
}

/** Where the parts of a plan go. Operators and flows are indexed by id; outer groups come first. */
export interface Layout {
  /** The picture's width in pixels. */
  readonly width: number;
  /** The picture's height in pixels. */
  readonly height: number;
  /** A box for each operator. */
  readonly operators: readonly OperatorBox[];
  /** A box round each thread and embedded graph. */
  readonly groups: readonly GroupBox[];
  /** A curve for each flow. */
  readonly flows: readonly FlowCurve[];
}

/** dagre recurses along the longest path, and takes seconds well before it overflows. */
const maxOperators = 1000;
/** Each feedback flow has a lane of this height, below all the boxes. */
const laneHeight = 24;
const { titleSize, smallSize, header, portRow, padding } = metrics;

function sizeOf(operator: PlannedOperator, plan: PlanGraph): { width: number; height: number } {
  const widest = (ports: { name: string }[]): number =>
    Math.max(0, ...ports.map(({ name }) => widthOf(name, smallSize)));
  const inputs = operator.inputs.map((id) => plan.inputs[id]);
  const outputs = operator.outputs.map((id) => plan.outputs[id]);
  const [name, kind] = captionOf(operator);
  const ports = widest(inputs) + 2 * padding + widest(outputs);
  const text = Math.max(100, widthOf(name, titleSize), widthOf(kind, smallSize), ports);
  const rows = Math.max(inputs.length, outputs.length);
  return { width: Math.ceil(text) + 2 * padding, height: header + rows * portRow + 6 };
}

/** Leaves and meets every point horizontally. */
function curveThrough(points: readonly Point[]): FlowCurve {
  const pieces = points.slice(1).map(({ x, y }, index) => {
    const from = points[index];
    const bend = (from.x + x) / 2;
    return `C${bend} ${from.y} ${bend} ${y} ${x} ${y}`;
  });
  const path = `M${points[0].x} ${points[0].y}${pieces.join('')}`;
  return { path, middle: points[points.length >> 1] };
}

/** Whether a curve straight from `start` to `end` is sure to miss every box. */
function isClear(start: Point, end: Point, boxes: readonly Box[]): boolean {
  const top = Math.min(start.y, end.y) - padding;
  const bottom = Math.max(start.y, end.y) + padding;
  return boxes.every(
    ({ x, y, width, height }) =>
      x >= end.x || x + width <= start.x || y > bottom || y + height < top,
  );
}

/** Goes down behind its producer, back along a lane at `y`, and up in front of its consumer. */
function loopBack(start: Point, end: Point, y: number, gap: number): FlowCurve {
  const [right, left] = [start.x + gap, end.x - gap];
  const path = `M${start.x} ${start.y}H${right}V${y}H${left}V${end.y}H${end.x}`;
  return { path, middle: { x: (left + right) / 2, y } };
}

/** Lays a plan out from left to right. Throws `ResourceExhausted` above 1,000 operators. */
export function layOut(plan: PlanGraph): Layout {
  if (plan.operators.length > maxOperators) {
    const message = `${plan.operators.length} operators are more than the ${maxOperators} that can be laid out; use DOT`;
    throw new RuntimeError('ResourceExhausted', message);
  }
  const loops = plan.flows.filter(({ feedback }) => feedback).map(({ id }) => id);
  const graph = new Graph({ compound: true, multigraph: true });
  graph.setGraph({
    rankdir: 'LR',
    nodesep: 32,
    ranksep: 64,
    edgesep: 24,
    marginx: loops.length > 0 ? 32 : 16,
    marginy: 16,
  });
  const groups: Group[] = [];
  const add = (contents: Contents, parent?: string): void => {
    for (const operator of contents.operators) {
      graph.setNode(operatorKey(operator.id), sizeOf(operator, plan));
      graph.setParent(operatorKey(operator.id), parent);
    }
    for (const group of contents.groups) {
      groups.push(group);
      graph.setNode(group.key, {}).setParent(group.key, parent);
      add(group, group.key);
    }
  };
  add(outlineOf(plan));
  const edges = plan.flows.map((flow) => {
    const { from, to } = arrowOf(plan, flow);
    return { v: from, w: to, name: String(flow.id) };
  });
  for (const [id, edge] of edges.entries()) if (!loops.includes(id)) graph.setEdge(edge, {});
  if (plan.operators.length > 0) layout(graph);

  const boxOf = (key: string): Box => {
    const { x, y, width, height } = graph.node(key);
    return { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height };
  };
  const operators = plan.operators.map(({ id, inputs, outputs }): OperatorBox => {
    const box = boxOf(operatorKey(id));
    const along = (ids: readonly number[], x: number): PortAnchor[] =>
      ids.map((port, row) => ({ id: port, x, y: box.y + header + (row + 0.5) * portRow }));
    return { ...box, inputs: along(inputs, box.x), outputs: along(outputs, box.x + box.width) };
  });
  // Port ids follow their operators', so these lists are indexed by id.
  const starts = operators.flatMap(({ outputs }) => outputs);
  const ends = operators.flatMap(({ inputs }) => inputs);
  const { width = 0, height = 0 } = graph.graph();
  const flows = plan.flows.map(({ id, output, input }) => {
    const [start, end] = [starts[output], ends[input]];
    const lane = loops.indexOf(id);
    if (lane >= 0) return loopBack(start, end, height + lane * laneHeight, 14 + 6 * (lane % 3));
    // dagre's own route winds even where nothing is in the way.
    const detour = isClear(start, end, operators) ? undefined : graph.edge(edges[id]).points;
    const halfway = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    return detour
      ? curveThrough([start, ...detour.slice(1, -1), end])
      : { ...curveThrough([start, end]), middle: halfway };
  });
  return {
    width: Math.ceil(width),
    height: Math.ceil(height) + loops.length * laneHeight,
    operators,
    groups: groups.map(({ key, kind, title }) => ({ ...boxOf(key), kind, title })),
    flows,
  };
}
