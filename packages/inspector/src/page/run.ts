import type { PlanGraph } from '@hsdk/compile';
import { useEffect, useState } from 'preact/hooks';
import type { Detail, Events, Frame } from '../live/protocol.ts';

/** What every part of the page is given. */
export interface View {
  readonly graph: PlanGraph;
  readonly frame: Frame;
  readonly selected: number | undefined;
  select(operator: number | undefined): void;
}

/** `'stalled'` when the connection stands but no frame comes. */
export type Link = 'live' | 'stalled' | 'lost';

/** Over twice the longest interval between frames. */
const STALL_MS = 4500;

function selectionInAddress(): number | undefined {
  return /^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : undefined;
}

function select(operator: number | undefined): void {
  location.hash = String(operator ?? '');
}

/** A value that is read again at each of a window's events. */
function useOn<T>(event: string, read: () => T): T {
  const [value, setValue] = useState(read);
  useEffect(() => {
    const update = (): void => setValue(read());
    addEventListener(event, update);
    return () => removeEventListener(event, update);
  }, [event, read]);
  return value;
}

/** The last frame of a run that no longer sends any, with nothing in it that says that it still runs. */
function asStale(frame: Frame): Frame {
  const withoutRate = <T>(part: T): T => ({ ...part, rate: undefined });
  return {
    ...frame,
    state: 'unknown',
    operators: frame.operators.map(({ diagnosis, ...operator }) => ({
      ...withoutRate(operator),
      diagnosis: {
        ...diagnosis,
        status: 'unknown',
        text: `When last heard from: ${diagnosis.text}`,
      },
    })),
    inputs: frame.inputs.map(withoutRate),
    outputs: frame.outputs.map(withoutRate),
  };
}

/** Follows the run; while the page is hidden, only its end. The selection is in the address, so Back undoes it. */
export function useRun(): Partial<Omit<View, 'select'>> &
  Pick<View, 'select'> & { detail?: Detail; link: Link } {
  const selected = useOn('hashchange', selectionInAddress);
  const hidden = useOn('visibilitychange', () => document.hidden);
  const [graph, setGraph] = useState<PlanGraph>();
  const [frame, setFrame] = useState<Frame>();
  const [detail, setDetail] = useState<Detail>();
  const [link, setLink] = useState<Link>('live');
  useEffect(() => {
    const source = new EventSource(`events?operator=${selected ?? ''}${hidden ? '&hidden' : ''}`);
    let stall: ReturnType<typeof setTimeout> | undefined;
    const stop = (): void => {
      source.close();
      clearTimeout(stall);
    };
    const on = <Name extends keyof Events>(name: Name, take: (data: Events[Name]) => void): void =>
      source.addEventListener(name, ({ data }) => take(JSON.parse(data)));
    on('plan', (plan) => {
      document.title = `${plan.name} · hsdk inspector`;
      setGraph((known) => known ?? plan);
    });
    on('detail', setDetail);
    on('frame', (next) => {
      setFrame(next);
      setLink('live');
      clearTimeout(stall);
      if (next.state === 'running') stall = setTimeout(() => setLink('stalled'), STALL_MS);
      else stop();
    });
    source.addEventListener('error', () => {
      clearTimeout(stall);
      setLink('lost');
    });
    return stop;
  }, [selected, hidden]);
  const isStale = link !== 'live' && frame?.state === 'running';
  return { graph, frame: isStale ? asStale(frame) : frame, detail, link, selected, select };
}
