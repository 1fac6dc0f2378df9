import { type ExecutionPlan, expandedPlan, foldDiagnostic } from '@hsdk/compile';
import {
  createDiagnostic,
  type Diagnostic,
  type DiagnosticDetail,
  DiagnosticLog,
  isAutomaticDiagnosticLoggingEnabled,
  logDiagnostics,
  type Token,
} from '@hsdk/diagnostics';

/** The plans whose warnings a run has logged. */
const loggedPlans = new WeakSet<ExecutionPlan>();

/** Collects a run's diagnostics, and logs them unless automatic logging is off. */
export class RunLog {
  private readonly log = new DiagnosticLog();
  private closed = false;

  constructor(
    private readonly plan: ExecutionPlan,
    private readonly onError: () => void,
  ) {}

  get hasErrors(): boolean {
    return this.log.hasErrors;
  }

  all(): readonly Diagnostic[] {
    return this.log.records();
  }

  /** Logs the plan's warnings at its first run, since `run(compile(graph))` never looks at them. */
  open(): void {
    if (loggedPlans.has(this.plan) || !isAutomaticDiagnosticLoggingEnabled()) return;
    loggedPlans.add(this.plan);
    logDiagnostics(this.plan);
  }

  /** Takes a record with the ids of the plan that runs. */
  readonly add = (record: Diagnostic): void => {
    if (this.closed) return;
    const diagnostic = this.folded(record);
    const isNew = this.log.add(diagnostic);
    if (diagnostic.severity === 'error') {
      this.onError();
    } else if (isNew && isAutomaticDiagnosticLoggingEnabled()) {
      // A warning explains a run that may go on for hours, so it cannot wait for the end.
      logDiagnostics([diagnostic], this.plan.graph());
    }
  };

  /** Adds a record about one operator, or else about the run as a whole. */
  report(token: Token, detail: DiagnosticDetail, operator?: number): Diagnostic {
    const expanded = expandedPlan(this.plan);
    const operatorPath = expanded.graph().operators[operator ?? -1]?.path;
    const location = expanded.bindings().operators[operator ?? -1]?.site.location;
    const init = { source: { operator }, detail: { operatorPath, location, ...detail } };
    const diagnostic = createDiagnostic(token, init);
    this.add(diagnostic);
    return this.folded(diagnostic);
  }

  /** Takes no more records, and logs the report of a run that has failed. */
  close(): void {
    this.closed = true;
    if (this.hasErrors && isAutomaticDiagnosticLoggingEnabled()) {
      logDiagnostics(this.all(), this.plan.graph());
    }
  }

  private folded(record: Diagnostic): Diagnostic {
    return foldDiagnostic(record, expandedPlan(this.plan).graph());
  }
}
