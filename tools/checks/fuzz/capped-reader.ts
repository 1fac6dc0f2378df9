import { type ChildProcess, fork } from 'node:child_process';

/** What became of one input. */
export type Outcome =
  { readonly kind: 'accepted' | 'refused' } | { readonly kind: 'fault'; readonly what: string };

/** A function of some module, run in a process of its own under a cap on memory. */
export class CappedReader {
  private readonly child: ChildProcess;
  private stderr = '';
  private settle: (outcome: Outcome) => void = () => {};

  constructor(module: URL, name: string, maxMegabytes: number) {
    const args = [module.href, name, String(maxMegabytes * 2 ** 20)];
    this.child = fork(new URL('child.js', import.meta.url), args, {
      execArgv: [`--max-old-space-size=${maxMegabytes}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.child.stderr?.on('data', (chunk) => {
      this.stderr = (this.stderr + chunk).slice(-4000);
    });
    this.child.on('message', (outcome: Outcome) => this.settle(outcome));
    this.child.on('error', (error) => this.settle({ kind: 'fault', what: error.message }));
    this.child.on('close', (code, signal) =>
      this.settle({ kind: 'fault', what: `the process ended (${signal ?? code})\n${this.stderr}` }),
    );
  }

  /** The next answer; the first says that the module has loaded. */
  async answer(withinMs: number): Promise<Outcome> {
    const late: Outcome = { kind: 'fault', what: `no answer within ${withinMs} ms` };
    const timer = setTimeout(() => this.settle(late), withinMs);
    const outcome = await new Promise<Outcome>((resolve) => {
      this.settle = resolve;
    });
    clearTimeout(timer);
    return outcome;
  }

  read(input: unknown, withinMs: number): Promise<Outcome> {
    this.child.send([input]);
    return this.answer(withinMs);
  }

  end(): void {
    this.child.kill('SIGKILL');
  }
}
