import { type Command, Option } from 'commander';
import { type PipelineFlags, pipelineCommand, pipelineFile } from './pipeline-options.ts';

const formats = ['mermaid', 'dot', 'svg'] as const;

/** The options of `hsdk graph`. */
export interface GraphFlags extends PipelineFlags {
  readonly format?: (typeof formats)[number];
  readonly out?: string;
}

/** `hsdk graph`. */
export default function graph(): Command {
  const format = new Option('-f, --format <name>', "by default that of --out's name, or mermaid");
  return pipelineCommand()
    .argument('<file>', pipelineFile)
    .addOption(format.choices(formats))
    .option('-o, --out <file>', 'write the diagram to a file')
    .action(async (file, flags) => (await import('../planning/graph.ts')).drawGraph(file, flags));
}
