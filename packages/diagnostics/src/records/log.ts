import type { Severity } from '../tokens/entry.ts';
import { createDiagnostic } from './create.ts';
import type { Diagnostic, DiagnosticSource } from './diagnostic.ts';

const maxRecords = 16;
// A record never changes once kept, so a marker for lost warnings cannot later become one for lost
// errors. Each of the two has its own place, as has the first error.
const maxOrdinaryRecords = maxRecords - 3;

function sourceKey(source: DiagnosticSource = {}): string {
  return Object.entries(source).sort().join();
}

/** What a repeat of a record would share with it; undefined for one that is kept each time. */
function repeatKey({ severity, token, source, related, detail }: Diagnostic): string | undefined {
  if (severity === 'warning') return `${token} ${sourceKey(source)} ${sourceKey(related)}`;
  // What every thread opens for itself, such as an observer, fails alike on each.
  const isOfRun = Object.keys(source ?? {}).every((key) => key === 'partition');
  if (!isOfRun || detail?.error === undefined) return undefined;
  return `${token} ${detail.operation} ${detail.message} ${detail.error.message}`;
}

/** The records of one session: at most 16, and only ever growing at the end. */
export class DiagnosticLog {
  #records: readonly Diagnostic[] = Object.freeze([]);
  #ordinaryCount = 0;
  #primaryIndex: number | undefined;
  #worstLost: Severity | undefined;
  readonly #seen = new Set<string>();

  /** Whether an error has been added. */
  get hasErrors(): boolean {
    return this.#primaryIndex !== undefined;
  }

  /**
   * Keeps a record if there is room, and the first error in any case. Gives `false` for a repeat:
   * a warning whose token, source and related end were added before, or an error that concerns no
   * operator and that any thread has had already.
   */
  add(record: Diagnostic): boolean {
    const key = repeatKey(record);
    if (key !== undefined) {
      if (this.#seen.has(key)) return false;
      this.#seen.add(key);
    }
    if (record.severity === 'error' && !this.hasErrors) {
      const detail = { ...record.detail, role: record.detail?.role ?? 'primary' };
      this.#append({ ...record, detail });
      this.#primaryIndex = this.#records.length - 1;
    } else if (this.#ordinaryCount < maxOrdinaryRecords) {
      this.#ordinaryCount++;
      this.#append(record);
    } else if (this.#worstLost !== 'error' && this.#worstLost !== record.severity) {
      this.#worstLost = record.severity;
      const detail = {
        message: `There was no room for ${record.token}; later records may be missing too.`,
      };
      this.#append(createDiagnostic('DIAGNOSTICS_OVERFLOW', { severity: record.severity, detail }));
    }
    return true;
  }

  /** The records so far, as a frozen array that later additions leave as it is. */
  records(): readonly Diagnostic[] {
    return this.#records;
  }

  #append(record: Diagnostic): void {
    const detail =
      record.severity === 'error' && this.hasErrors
        ? { ...record.detail, primaryDiagnosticIndex: this.#primaryIndex }
        : record.detail;
    // Made afresh, since the detail may have grown and a record from another thread is not frozen.
    const kept = createDiagnostic(record.token, { ...record, detail });
    this.#records = Object.freeze([...this.#records, kept]);
  }
}
