import {
  createDiagnostic,
  type Diagnostic,
  escapeControls,
  RuntimeError,
  type Token,
} from '@hsdk/diagnostics';
import { tokens } from '../tokens.ts';

/** The error for an option or a setting that cannot be used. */
export function invalidOption(message: string): RuntimeError {
  const token = tokens.ROS_OPTION_INVALID;
  return new RuntimeError('InvalidArgument', escapeControls(message), { token });
}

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
