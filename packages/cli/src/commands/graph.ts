import { type Command, Option } from 'commander';
import type { DiagramFormat } from '../flags.ts';
import { pipelineCommand, pipelineFile } from './pipeline-options.ts';

const formats: DiagramFormat[] = ['mermaid', 'dot', 'svg'];

/** `hsdk graph`. */
export default function graph(): Command {
  const format = new Option('-f, --format <name>', "by default that of --out's name, or mermaid");
  return pipelineCommand()
    .argument('<file>', pipelineFile)
    .addOption(format.choices(formats))
    .option('-o, --out <file>', 'write the diagram to a file')
    .option('--overwrite', 'replace that file if it is there already')
    .action(async (file, flags) => (await import('../planning/graph.ts')).drawGraph(file, flags));
}
