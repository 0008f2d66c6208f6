import { extname } from 'node:path';
import type { DocumentReader } from './document-reader.js';
import { markdownReader } from './markdown.js';
import { medquadReader } from './medquad.js';
import { plainTextReader } from './plain-text.js';

const READERS = [markdownReader, plainTextReader, medquadReader];

export const READABLE_EXTENSIONS = READERS.flatMap((reader) => reader.extensions);

export function readerFor(path: string): DocumentReader | undefined {
  return READERS.find((reader) => reader.extensions.includes(extname(path).toLowerCase()));
}
