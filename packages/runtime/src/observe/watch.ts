import type { PlanGraph } from '@hsdk/compile';
import type { Clock, Operator } from '@hsdk/graph';
import { bindPort } from '@hsdk/graph/backend';
import { Context } from '../kernel/context.ts';
import type { Node } from '../kernel/node.ts';
import { SelectingNode } from '../kernel/selecting-node.ts';
import type { Supervisor } from '../lifecycle/supervisor.ts';
import type { Audience } from './audience.ts';
import { OutputTap } from './output-tap.ts';
import { LiveSelection } from './selection.ts';
import { SkipWatch } from './skip-watch.ts';
import { WatchedOperator } from './watched-operator.ts';

/** Puts wrappers around a wired operator, before its step is made. Other runs never meet them. */
export function watch(
  graph: PlanGraph,
  node: Node,
  supervisor: Supervisor,
  audience: Audience,
): void {
  const { built, plan } = node;
  for (const [index, port] of node.outputs.entries()) {
    const tap = new OutputTap(port, audience);
    port.connect([tap, ...port.edges]);
    bindPort(built.outputs[index].member, tap);
  }
  const inputs = plan.inputs.map((id, at) => new LiveSelection(node.inputs[at], graph.inputs[id]));
  const watched = new WatchedOperator(node, inputs, audience);
  Object.assign(node, {
    built: { ...built, instance: watched as unknown as Operator },
    context: new Context(node, watchedClock(node, audience)),
  });
  if (node instanceof SelectingNode) node.outputSet = new SkipWatch(node, watched, audience);
  supervisor.witness = {
    assigned: (name, value) => audience.tell('paramChanged', plan.id, name, value),
    restarting: () => audience.tell('restarting', plan.id),
    restarted: () => audience.tell('restarted', plan.id),
  };
}

function watchedClock({ clock, plan }: Node, audience: Audience): Clock {
  return {
    now(): number {
      const time = clock.now();
      audience.tell('clockRead', plan.id, time);
      return time;
    },
    toEpochNs: (time) => clock.toEpochNs(time),
    fromEpochNs: (epochNs) => clock.fromEpochNs(epochNs),
  };
}
