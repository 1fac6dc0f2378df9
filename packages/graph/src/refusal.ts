import { type ErrorCode, RuntimeError, type Token } from '@hsdk/diagnostics';
import { copiesHint, registerCopy } from './package-copies.ts';

// Every part of this package leads here, so no bundler leaves the call out.
registerCopy();

/** The refusals that an object from another copy of this package can earn. */
const aboutClasses: readonly Token[] = [
  'GRAPH_PACKAGE_MIXED',
  'GRAPH_OPERATOR_CLASS_INVALID',
  'GRAPH_HANDLE_INVALID',
  'GRAPH_FLOW_SOURCE_INVALID',
  'GRAPH_FLOW_TARGET_INVALID',
  'GRAPH_EXPORT_INVALID',
  'GRAPH_PORT_BOUND_INVALID',
];

/** The error that an authoring call throws. */
export function refusal(code: ErrorCode, token: Token | undefined, message: string): RuntimeError {
  const hint = token && aboutClasses.includes(token) ? copiesHint() : '';
  return new RuntimeError(code, message + hint, { token });
}
