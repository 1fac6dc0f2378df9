import { defineTokens } from '@hsdk/diagnostics';

/** This package's diagnostic tokens. Append only. */
export const tokens = defineTokens('@hsdk/csv', {
  CSV_OPTION_INVALID: {
    id: 3200,
    severity: 'error',
    meaning: 'A CSV source or sink was given an option, or a payload type, that it cannot use.',
    remedy: 'Correct the option that the message names.',
  },
  CSV_FILE_UNREADABLE: {
    id: 3201,
    severity: 'error',
    meaning: 'A CSV file could not be opened or read, or is not text.',
    remedy: 'Check the path and its permissions; unpack the file, or give its `encoding`.',
  },
  CSV_FILE_EMPTY: {
    id: 3202,
    severity: 'error',
    meaning: 'A CSV file holds nothing at all, as after a failed export.',
    remedy: 'Export the file again.',
  },
  CSV_COLUMN_UNRESOLVED: {
    id: 3203,
    severity: 'error',
    meaning: 'No column of the file, or more than one, could be the stamp or a field.',
    remedy: 'Choose one of the listed columns, by name or by position.',
  },
  CSV_ROW_MALFORMED: {
    id: 3204,
    severity: 'error',
    meaning: 'A row has too few or too many cells, a stray quote, or over 1 MiB of text.',
    remedy:
      'Repair the line, or give `skipStrayLines`; or `delimiter` or `firstDataLine` if the layout was mistaken.',
  },
  CSV_CELL_INVALID: {
    id: 3205,
    severity: 'error',
    meaning: "A cell is empty, or holds what its field's type cannot.",
    remedy:
      'Repair the cell, choose a wider type, or say with `missing` what an absent value means.',
  },
  CSV_STAMP_INVALID: {
    id: 3206,
    severity: 'error',
    meaning: "A stamp is no number or date, has lost digits, or is out of the clock's reach.",
    remedy: 'Repair the cell, or name the column of stamps in `time.column`.',
  },
  CSV_FORMAT_AMBIGUOUS: {
    id: 3207,
    severity: 'error',
    meaning:
      'The file does not say which unit, time zone, order of dates or decimal mark it uses, or where a counter wraps.',
    remedy: 'Give the option that the message names.',
  },
  CSV_ROW_REFUSED: {
    id: 3208,
    severity: 'error',
    meaning: "A source's own `check` refused a row.",
    remedy: 'Repair the line that the message names.',
  },
  CSV_OUTPUT_EXISTS: {
    id: 3209,
    severity: 'error',
    meaning: "A CSV sink's file exists already.",
    remedy: 'Choose another path, or pass `overwrite: true`.',
  },
  CSV_WRITE_FAILED: {
    id: 3210,
    severity: 'error',
    meaning: 'A CSV sink could not create or write its file.',
    remedy: 'Check that the folder exists, can be written and has room.',
  },
});
