import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { CurbsideError } from '../../graph/error.js';
import { reasonOf } from '../list-files.js';
import { decodeText } from '../readers/decode-text.js';

export interface ManifestRow {
  line: number;
  file: string;
  label: string;
  /** Every other column, under its lower-case name. */
  columns: Record<string, string>;
}

const FILE_COLUMNS = ['file', 'filename', 'file_name', 'path', 'image'];
const LABEL_COLUMNS = ['label', 'diagnosis', 'dx'];
const columnName = (cell: string) => cell.trim().toLowerCase().replace(/\s+/g, '_');

/** Reads a CSV of images and labels, however a spreadsheet saved it: any usual delimiter, and titles above the header. */
export async function readManifest(path: string): Promise<ManifestRow[]> {
  try {
    const text = await decodeText(await readFile(path));
    for (const delimiter of [',', ';', '\t', '|']) {
      const rows = readRows(text, delimiter);
      if (rows) return rows;
    }
    throw new Error('It has no header row with the columns "file" and "label".');
  } catch (cause) {
    throw new CurbsideError('invalid-source', `${path}: ${reasonOf(cause)}`, { cause });
  }
}

function readRows(text: string, delimiter: string): ManifestRow[] | undefined {
  const records: { cells: string[]; line: number }[] = [];
  parse(text, {
    delimiter,
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== '\t',
    on_record: (cells: string[], { lines }) =>
      void records.push({ cells: cells.map((cell) => cell.trim()), line: lines }),
  });
  const find = (cells: string[], names: string[]) => names.find((name) => cells.map(columnName).includes(name));
  const headerAt = records.findIndex(({ cells }) => find(cells, FILE_COLUMNS) && find(cells, LABEL_COLUMNS));
  const header = records[headerAt]?.cells;
  if (!header) return undefined;
  const [fileColumn = '', labelColumn = ''] = [find(header, FILE_COLUMNS), find(header, LABEL_COLUMNS)];
  return records
    .slice(headerAt + 1)
    .filter(({ cells }) => cells.some(Boolean) && cells.join() !== header.join())
    .map(({ cells, line }) => {
      const columns = Object.fromEntries(header.map((name, index) => [columnName(name), cells[index] ?? '']));
      return { line, file: columns[fileColumn] ?? '', label: columns[labelColumn] ?? '', columns };
    });
}
