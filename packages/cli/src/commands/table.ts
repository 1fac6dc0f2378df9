import type { Command } from 'commander';

/** One command of `hsdk`. */
export interface CommandEntry {
  /** Its line in `hsdk --help`. */
  readonly summary: string;
  /**
   * Imports the module whose default export declares its arguments, options and action. That
   * module imports the code that does the work from within the action, to keep `--help` quick.
   */
  readonly load: () => Promise<{ default: () => Command }>;
}

/** The commands, in the order of `hsdk --help`. Only the one that was asked for is loaded. */
export const commands: Readonly<Record<string, CommandEntry>> = {
  demo: {
    summary: 'Fuse a camera and an IMU, simulated or recorded',
    load: () => import('./demo.ts'),
  },
  init: {
    summary: 'Start a project, with a pipeline and its test',
    load: () => import('./init.ts'),
  },
  add: { summary: "Install hsdk's add-ons in this project", load: () => import('./add.ts') },
  update: {
    summary: "Give a project this checkout's packages",
    load: () => import('./update.ts'),
  },
  run: { summary: 'Run a pipeline', load: () => import('./run.ts') },
  replay: {
    summary: 'Repeat a recorded run, and compare its outputs',
    load: () => import('./replay.ts'),
  },
  info: {
    summary: "List a bag's or a recording's topics, rates and gaps",
    load: () => import('./info.ts'),
  },
  bag: { summary: 'Cut a ROS bag', load: () => import('./bag.ts') },
  check: { summary: 'Compile a pipeline, and list its problems', load: () => import('./check.ts') },
  plan: {
    summary: 'Show order, threads, queue depths and memory',
    load: () => import('./plan.ts'),
  },
  diff: { summary: 'Compare two pipelines, plans or recordings', load: () => import('./diff.ts') },
  graph: { summary: 'Draw a pipeline as Mermaid, DOT or SVG', load: () => import('./graph.ts') },
  topic: { summary: 'List, read, measure or write topics', load: () => import('./topic.ts') },
  param: {
    summary: "Read or change a running pipeline's parameters",
    load: () => import('./param.ts'),
  },
  explain: {
    summary: 'Say what a token means, and what to do',
    load: () => import('./explain.ts'),
  },
};
