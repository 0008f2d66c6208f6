import { topicOfHeading } from '../extract/rules.js';
import { decodeText } from './decode-text.js';
import type { DocumentReader, Section } from './document-reader.js';

/** A short line that is neither a sentence nor a list item. */
const isTitleLike = (line: string) => /^\p{L}.{0,70}$/u.test(line) && !/[.!?,;]$/.test(line) && !/:\s*\S/.test(line);

/** Plain text marks nothing, so a heading is a title-like line that opens a paragraph and stands out in some way. */
function isHeading(line: string, before: string, after: string): boolean {
  if (!isTitleLike(line) || before) return false;
  if (/^[-=]{3,}$/.test(after) || line === line.toUpperCase()) return true;
  if (line.split(/\s+/).length <= 3 && topicOfHeading(line)) return true;
  return !after && !line.endsWith(':');
}

export const plainTextReader: DocumentReader = {
  extensions: ['.txt', '.text'],
  async read(file, fileTitle) {
    const lines = (await decodeText(file)).trim().split('\n');
    const at = (index: number) => lines[index]?.trim() ?? '';
    const titled = lines.length > 1 && isTitleLike(at(0)) && !/^\p{Ll}/u.test(at(1)) && !at(0).endsWith(':');
    const sections: Section[] = [{ headings: [], text: '' }];
    for (const [index, line] of lines.entries()) {
      if ((titled && index === 0) || /^[-=]{3,}$/.test(at(index))) continue;
      if (isHeading(at(index), at(index - 1), at(index + 1))) {
        sections.push({ headings: [at(index).replace(/:$/, '')], text: '' });
      } else (sections.at(-1) as Section).text += `${line}\n`;
    }
    return { title: titled ? at(0) : fileTitle, names: [], sections };
  },
};
