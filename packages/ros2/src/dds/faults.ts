import { createDiagnostic, type Diagnostic, escapeControls, type Token } from '@hsdk/diagnostics';
import { OptionChecker } from '@hsdk/graph/add-on';
import { tokens } from '../tokens.ts';

/** Checks options, and refuses them with this package's token. */
export const check: OptionChecker = new OptionChecker(tokens.ROS_OPTION_INVALID);

/** Reports a fault that the run outlives. */
export type Warn = (token: Token, message: string) => void;

const MAX_WARNINGS = 100;

/** Says each thing once, since a peer may come back again and again. Peers' names are in the text. */
export function warnOnce(subject: string, report: (warning: Diagnostic) => void): Warn {
  const said = new Set<string>();
  return (token, text) => {
    if (said.has(text) || said.size >= MAX_WARNINGS) return;
    said.add(text);
    report(createDiagnostic(token, { detail: { message: escapeControls(`${subject}: ${text}`) } }));
  };
}
