import { describeValue, suggest } from '@hsdk/diagnostics';
import { checkName } from '../names.ts';
import { refusal } from '../refusal.ts';
import { ClockKey, type ClockSource, isClockSource } from '../time/clocks.ts';

/** A clock that a graph declares, or one that it imports. */
export interface ClockRecord {
  readonly source: ClockSource | undefined;
  /** For an import, the parent's clock. */
  boundTo: ClockKey | undefined;
}

/** The clocks of one graph. */
export class ClockTable {
  readonly records: Map<ClockKey, ClockRecord> = new Map();
  default: ClockKey | undefined;

  add(name: string, source: ClockSource): ClockKey {
    if (isClockSource(source)) return this.register(name, source);
    refuseKey(`${describeValue(source)} is no clock; pass one such as new RealtimeClock()`);
  }

  import(name: string): ClockKey {
    return this.register(name, undefined);
  }

  /** Gives back a key, if it is this graph's. */
  own(key: ClockKey): ClockKey {
    if (this.records.has(key)) return key;
    refuseKey('that is no clock key of this graph; get one from addClock() or importClock()');
  }

  /** Binds one of this graph's imports to a key of its parent. */
  bind(name: string, key: ClockKey, graphName: string): void {
    const imports = [...this.records].filter(([, record]) => record.source === undefined);
    const record = imports.find(([own]) => own.name === name)?.[1];
    if (record === undefined) {
      const known = imports.map(([own]) => own.name);
      refuseKey(`${graphName} imports no clock ${describeValue(name)}${suggest(`${name}`, known)}`);
    }
    if (record.boundTo !== undefined) refuseKey(`clock '${name}' of ${graphName} is already bound`);
    record.boundTo = key;
  }

  private register(name: string, source: ClockSource | undefined): ClockKey {
    checkName(name, 'a clock', 'GRAPH_CLOCK_KEY_INVALID');
    if ([...this.records.keys()].some((key) => key.name === name)) {
      const message = `there is already a clock named '${name}'; choose another name`;
      throw refusal('DuplicateName', 'GRAPH_CLOCK_NAME_DUPLICATE', message);
    }
    const key = new ClockKey(name);
    this.records.set(key, { source, boundTo: undefined });
    return key;
  }
}

function refuseKey(message: string): never {
  throw refusal('InvalidArgument', 'GRAPH_CLOCK_KEY_INVALID', message);
}
