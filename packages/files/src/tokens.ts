import { defineTokens } from '@hsdk/diagnostics';

/** This package's diagnostic tokens. Append only. */
export const tokens = defineTokens('@hsdk/files', {
  FILE_EXISTS: {
    id: 3250,
    severity: 'error',
    meaning: 'A file that is to be written is there already.',
    remedy: 'Choose another path, or allow it with `overwrite: true` (`--overwrite`).',
  },
  FILE_IN_USE: {
    id: 3251,
    severity: 'error',
    meaning: 'Another writer has the same path, or changed the file while the run went on.',
    remedy: 'Give each writer a path of its own.',
  },
  FILE_IS_INPUT: {
    id: 3252,
    severity: 'error',
    meaning: 'A file that is to be written is one that the run reads.',
    remedy: 'Write to another path, and rename the result afterwards.',
  },
  FILE_WRITE_FAILED: {
    id: 3253,
    severity: 'error',
    meaning: 'A file could not be created or written.',
    remedy: 'Check that the folder exists, can be written and has room.',
  },
});
