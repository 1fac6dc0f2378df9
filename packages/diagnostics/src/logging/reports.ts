import type { Diagnostic } from '../records/diagnostic.ts';
import { formatDiagnostics } from '../report/format-report.ts';
import type { GraphNames } from '../report/names.ts';
import { setting } from './environment.ts';
import { createLogger } from './logger.ts';

/** Anything that holds records and the names they refer to, such as a plan. */
export interface Diagnosed {
  /** Its errors and warnings. */
  diagnostics(): readonly Diagnostic[];
  /** The names behind the ids in those records. */
  graph(): GraphNames;
}

/** Logs one report: as an error if it holds one, else as a warning, and not at all when empty. */
export function logDiagnostics(
  planOrRecords: Diagnosed | readonly Diagnostic[],
  graphView?: GraphNames,
): void {
  if ('diagnostics' in planOrRecords) {
    logDiagnostics(planOrRecords.diagnostics(), graphView ?? planOrRecords.graph());
  } else if (planOrRecords.length > 0) {
    const error = planOrRecords.find(({ severity }) => severity === 'error');
    const { token, detail } = error ?? planOrRecords[0];
    // The text names them already; a collector needs them as fields.
    const fields =
      setting('HSDK_LOG_FORMAT') === 'json' ? { token, operator: detail?.operatorPath } : {};
    createLogger({})[error ? 'error' : 'warn'](fields, formatDiagnostics(planOrRecords, graphView));
  }
}

let automatic = true;

/**
 * Says whether a failed run logs its report by itself, as it does by default.
 * `HSDK_AUTOMATIC_DIAGNOSTIC_LOGGING=ON|OFF` overrides this call.
 */
export function setAutomaticDiagnosticLoggingEnabled(enabled: boolean): void {
  automatic = enabled;
}

/** Whether a failed run logs its report by itself. */
export function isAutomaticDiagnosticLoggingEnabled(): boolean {
  const override = setting('HSDK_AUTOMATIC_DIAGNOSTIC_LOGGING');
  if (['on', 'true', '1'].includes(override)) return true;
  return ['off', 'false', '0'].includes(override) ? false : automatic;
}
