import { createDiagnostic, createLogger, escapeControls, logDiagnostics } from '@hsdk/diagnostics';
import { tokens } from '../tokens.ts';
import type { Report } from './protocol.ts';

/** What a flight recorder has done so far. */
export interface FlightRecorderStats {
  /** How many files it has saved. */
  readonly savedFiles: number;
  /** The path of the last of them. */
  readonly lastFile: string | undefined;
  /** The samples that did not reach the disk. */
  readonly lostSamples: number;
  /** The writes, saves and removals that failed. */
  readonly diskErrors: number;
}

const WARNING_INTERVAL_MS = 60_000;

/** Counts what a flight recorder's threads report, and warns of a failing disk once a minute. */
export class Reports {
  private savedFiles = 0;
  private lastFile: string | undefined;
  private lostSamples = 0;
  private diskErrors = 0;
  private lastError: string | undefined;
  private warnedAtMs = Number.NEGATIVE_INFINITY;
  private hasNews = false;

  constructor(private readonly folder: string) {}

  add(report: Exclude<Report, { kind: 'answer' }>): void {
    if (report.kind === 'saved') {
      this.savedFiles++;
      this.lastFile = report.path;
      createLogger({}).info(`The flight recorder saved ${escapeControls(report.path)}`);
      return;
    }
    if (report.kind === 'shortened') {
      const detail = { message: report.message };
      logDiagnostics([createDiagnostic(tokens.FLIGHT_RECORDING_SHORTENED, { detail })]);
      return;
    }
    if (report.kind === 'lost') {
      this.lostSamples += report.samples;
    } else {
      this.diskErrors++;
      this.lastError = report.message;
    }
    this.hasNews = true;
    if (performance.now() - this.warnedAtMs >= WARNING_INTERVAL_MS) this.warnOfRest();
  }

  /** Warns of whatever has gone wrong since the last warning. */
  warnOfRest(): void {
    if (!this.hasNews) return;
    this.hasNews = false;
    this.warnedAtMs = performance.now();
    const cause = this.lastError ?? 'the disk is too slow';
    const message = `${this.folder}: ${cause}. Samples lost so far: ${this.lostSamples}; disk errors: ${this.diskErrors}.`;
    logDiagnostics([
      createDiagnostic(tokens.FLIGHT_RECORDER_DISK_FAILING, { detail: { message } }),
    ]);
  }

  stats(): FlightRecorderStats {
    const { savedFiles, lastFile, lostSamples, diskErrors } = this;
    return { savedFiles, lastFile, lostSamples, diskErrors };
  }
}
