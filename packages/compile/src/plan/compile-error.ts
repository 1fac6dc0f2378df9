import {
  type Diagnostic,
  formatDiagnostics,
  type GraphNames,
  RuntimeError,
} from '@hsdk/diagnostics';

/** What `requireNoErrors()` and a run throw for a rejected plan. Its message is the full report. */
export class CompileError extends RuntimeError {
  /** Always `'CompileError'`. */
  override readonly name: string = 'CompileError';
  /** Every problem of the plan, its warnings included. */
  declare readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[], graphView?: GraphNames) {
    super('InvalidArgument', formatDiagnostics(diagnostics, graphView));
    // Not enumerable, or an uncaught error would print every record a second time.
    Object.defineProperty(this, 'diagnostics', { value: diagnostics });
  }
}
