import { check, checkNoUrls } from '../options.ts';

/** What ffmpeg does to a source's upright frames, before it scales them. */
export interface FilterOptions {
  /** Makes a progressive frame of every frame, or with `'auto'` of those marked as interlaced. */
  readonly deinterlace?: boolean | 'auto';
  /** Further filters, as for ffmpeg's `-vf`: `'hflip,fps=5'`, or `['hflip', 'fps=5']`. */
  readonly filters?: string | readonly string[];
}

/** Checks the options, and lists their filters in order. */
export function filtersOf({ deinterlace = false, filters = [] }: FilterOptions): string[] {
  if (![true, false, 'auto'].includes(deinterlace)) {
    check.refuse('deinterlace', deinterlace, "true, false or 'auto'");
  }
  const given = [filters].flat();
  if (!given.every((it) => typeof it === 'string' && it.trim() !== '')) {
    check.refuse('filters', filters, "ffmpeg's filters, as in 'hflip' or ['hflip', 'fps=5']");
  }
  checkNoUrls('filters', given);
  if (!deinterlace) return given;
  return [`yadif=deint=${deinterlace === 'auto' ? 'interlaced' : 'all'}`, ...given];
}
