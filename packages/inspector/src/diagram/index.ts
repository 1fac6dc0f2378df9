// `@hsdk/inspector/diagram`: pictures of a plan. It runs in a browser too.
export { toDot } from './dot.ts';
export type { Box, FlowCurve, GroupBox, Layout, OperatorBox, Point, PortAnchor } from './layout.ts';
export { layOut } from './layout.ts';
export { toMermaid } from './mermaid.ts';
export { toSvg } from './svg.ts';
