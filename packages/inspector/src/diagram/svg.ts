import type { PlanGraph, PlannedFlow, PlannedOperator } from '@hsdk/compile';
import { type Box, type GroupBox, type Layout, layOut, type Point } from './layout.ts';
import { metrics, shown } from './metrics.ts';
import { arrowOf, captionOf, printable } from './outline.ts';

// Looks are attributes: they need no stylesheet, and any rule of a page's own overrides them.
const colours = { ink: '#1c2530', faint: '#5f6b7a', line: '#8492a3', tint: '#eef3f9' };
const { titleSize, smallSize, padding } = metrics;

function xml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function text({ x, y }: Point, content: string, attributes: string): string {
  return `<text x="${x}" y="${y}" ${attributes}>${xml(shown(content))}</text>`;
}

function rect({ x, y, width, height }: Box, attributes: string): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="8" ${attributes}/>`;
}

function drawGroup(box: GroupBox): string {
  const look =
    box.kind === 'thread'
      ? `fill="${colours.tint}"`
      : `fill="none" stroke="${colours.line}" stroke-dasharray="2 4"`;
  const title = text({ x: box.x + padding, y: box.y + 16 }, box.title, `fill="${colours.faint}"`);
  return `<g class="group ${box.kind}">${rect(box, look)}${title}</g>`;
}

function drawFlow(plan: PlanGraph, flow: PlannedFlow, layout: Layout): string {
  const { label, isSide, crossesThreads } = arrowOf(plan, flow);
  const look = `stroke-width="${crossesThreads ? 3 : 1.5}"${isSide ? ' stroke-dasharray="6 4"' : ''}`;
  const title = `<title>${xml(`${label}: ${plan.inputs[flow.input].payload.identity}`)}</title>`;
  const path = `<path d="${layout.flows[flow.id].path}" fill="none" stroke="${colours.line}" ${look}/>`;
  return `<g class="flow" data-flow="${flow.id}">${title}${path}</g>`;
}

function drawOperator(plan: PlanGraph, operator: PlannedOperator, layout: Layout): string {
  const box = layout.operators[operator.id];
  const [name, kind] = captionOf(operator);
  const x = box.x + padding;
  const parts = [
    `<title>${xml(operator.path)}</title>`,
    rect(box, `fill="#fff" stroke="${colours.line}"`),
    text({ x, y: box.y + 20 }, name, `class="name" font-size="${titleSize}" font-weight="bold"`),
    text({ x, y: box.y + 36 }, kind, `class="kind" fill="${colours.faint}"`),
    ...box.inputs.flatMap(({ id, y }) => [
      `<path class="port" d="M${box.x - 4} ${y - 4.5}l9 4.5l-9 4.5z" fill="${colours.faint}"/>`,
      text({ x, y: y + 4 }, plan.inputs[id].name, 'class="port-name"'),
    ]),
    ...box.outputs.flatMap(({ id, x, y }) => [
      `<circle class="port" cx="${x}" cy="${y}" r="3.5" fill="${colours.faint}"/>`,
      text(
        { x: x - padding, y: y + 4 },
        plan.outputs[id].name,
        'class="port-name" text-anchor="end"',
      ),
    ]),
  ];
  return `<g class="operator" data-operator="${operator.id}">${parts.join('')}</g>`;
}

/** A plan as an SVG image. Its parts carry `data-operator` or `data-flow`, with the plan's id. */
export function toSvg(plan: PlanGraph, layout: Layout = layOut(plan)): string {
  const { width, height } = layout;
  const size = `width="${width}" height="${height}"`;
  const font = `font-family="ui-monospace, Menlo, Consolas, monospace" font-size="${smallSize}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" ${font} fill="${colours.ink}">`,
    `<title>${xml(plan.name)}</title>`,
    `<rect class="ground" ${size} fill="#fff"/>`,
    ...layout.groups.map(drawGroup),
    ...plan.flows.map((flow) => drawFlow(plan, flow, layout)),
    ...plan.operators.map((operator) => drawOperator(plan, operator, layout)),
    '</svg>',
  ].join('\n');
}
