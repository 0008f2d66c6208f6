import { isUtf8 } from 'node:buffer';
import { CurbsideError } from '../../graph/error.js';

/** Text in whatever encoding it was saved, with Unix line ends. */
export async function decodeText(file: Uint8Array): Promise<string> {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  const encoding = await encodingOf(bytes);
  const text = encoding === 'utf8' ? bytes.toString() : (await import('iconv-lite')).default.decode(bytes, encoding);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what gives a binary file away
  if (/[\0-\x08]/.test(text)) throw new CurbsideError('invalid-source', 'It is a binary file, not text.');
  if (!text.trim()) throw new CurbsideError('invalid-source', 'It is empty.');
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

async function encodingOf(bytes: Buffer): Promise<string> {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth)) return 'utf-16be';
  if (isUtf8(bytes)) return 'utf8';
  // Detection needs a fair amount of non-ASCII text. With less, the file is nearly always Western European.
  const foreign = bytes.reduce((count, byte) => count + (byte >> 7), 0) / bytes.length;
  if (foreign < 0.1) return 'windows-1252';
  const guess = (await import('chardet')).detect(bytes);
  return guess && (await import('iconv-lite')).default.encodingExists(guess) ? guess : 'windows-1252';
}
