export type { TokenDefinition } from './define-tokens.ts';
export { defineTokens } from './define-tokens.ts';
export { jsonLine } from './logging/json-line.ts';
export type { Logger, LogLevel, LogMethod } from './logging/levels.ts';
export { createLogger } from './logging/logger.ts';
export type { Diagnosed } from './logging/reports.ts';
export {
  isAutomaticDiagnosticLoggingEnabled,
  logDiagnostics,
  setAutomaticDiagnosticLoggingEnabled,
} from './logging/reports.ts';
export { setLogSink } from './logging/sink.ts';
export type { DiagnosticInit } from './records/create.ts';
export { createDiagnostic } from './records/create.ts';
export type {
  Diagnostic,
  DiagnosticDetail,
  DiagnosticRole,
  DiagnosticSource,
  SourceLocation,
  TensorMismatch,
  ThrownError,
} from './records/diagnostic.ts';
export { hideUrlsIn } from './records/hide-urls.ts';
export { DiagnosticLog } from './records/log.ts';
export { userFrames } from './records/stack.ts';
export type { ThrownDescription } from './records/thrown.ts';
export { describeThrown } from './records/thrown.ts';
export { describeValue } from './report/describe-value.ts';
export { formatDiagnostic } from './report/format-record.ts';
export { formatDiagnostics } from './report/format-report.ts';
export type { GraphNames } from './report/names.ts';
export type { Failure, Result, Success } from './result.ts';
export {
  fail,
  failWith,
  OK,
  ok,
  ReusableSuccess,
  reusableFailure,
  throwIfFailure,
} from './result.ts';
export type { ErrorCode, RuntimeErrorOptions } from './runtime-error.ts';
export { RuntimeError, runtimeErrorMessage } from './runtime-error.ts';
export { escapeControls } from './text/escape.ts';
export { nearestName, suggest } from './text/nearest-name.ts';
export {
  countOf,
  formatBytes,
  formatCount,
  formatDuration,
  formatRate,
  formatRoughDuration,
} from './text/quantities.ts';
export { hasHiddenUrl, hideUrls, showUrl } from './text/urls.ts';
export type { Phase, Severity, TokenEntry } from './tokens/entry.ts';
export type { AddOnToken, Token, TokenInfo } from './tokens/registry.ts';
export { findToken, isToken, registerTokens, tokenInfo, tokens } from './tokens/registry.ts';
