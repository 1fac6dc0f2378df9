import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readCsv } from '@hsdk/csv';
import { t } from '@hsdk/graph';
import { afterAll } from 'vitest';

export const folder = mkdtempSync(join(tmpdir(), 'hsdk-csv-'));
afterAll(() => rmSync(folder, { recursive: true }));

let count = 0;

export const freshPath = () => join(folder, `${count++}.csv`);

export function fileOf(content) {
  const path = freshPath();
  writeFileSync(path, content);
  return path;
}

export const Point = t.struct('Point', { x: t.f64, y: t.f64 });

/** A file's rows as `[stampNs, value]`. */
export async function rowsAt(path, options = {}, type = Point) {
  const rows = [];
  for await (const row of readCsv(type, { path, ...options })) rows.push([row.stampNs, row.value]);
  return rows;
}

export const read = (content, options = {}, type = Point) => rowsAt(fileOf(content), options, type);
