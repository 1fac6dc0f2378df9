import { readFileSync } from 'node:fs';

const CHECK_MS = 250;
/** Within the five seconds for which a stop waits on a callback. */
const IDLE_MS = 4000;
/** A slow encoder may need this long for the frames that it holds, and without them no file plays. */
const BUSY_MS = 60_000;

/** The CPU time that a process has used, as text. Only Linux tells; elsewhere it never changes. */
function cpuTimeOf(pid: number | undefined): string {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    // utime and stime, counted from behind the program's name.
    return stat.slice(stat.lastIndexOf(')')).split(' ').slice(12, 14).join();
  } catch {
    return '';
  }
}

/**
 * Calls `onStuck` once a stop has waited too long for a process. Gives the function that ends the
 * watch. It counts its own ticks, so time in which this thread could not feed the process is free.
 */
export function watchProcess(
  pid: number | undefined,
  holdsUpStop: () => boolean,
  onStuck: () => void,
): () => void {
  let [waitedMs, idleMs, cpuTime] = [0, 0, ''];
  const timer = setInterval(() => {
    if (!holdsUpStop()) {
      waitedMs = idleMs = 0;
      return;
    }
    const before = cpuTime;
    cpuTime = cpuTimeOf(pid);
    waitedMs += CHECK_MS;
    idleMs = cpuTime === before ? idleMs + CHECK_MS : CHECK_MS;
    if (idleMs >= IDLE_MS || waitedMs >= BUSY_MS) onStuck();
  }, CHECK_MS).unref();
  return () => clearInterval(timer);
}
