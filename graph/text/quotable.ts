import { type Span, splitSentences } from './sentences.js';

const BULLET = /^[ \t]*(?:[-*+•]|\d{1,2}[.)])[ \t]+/;
const TABLE_ROW = /^[ \t]*\|/;

/**
 * The spans of a text that can be quoted alone: its sentences, without bullet marks. A table stays whole, and so does
 * a list with a lead-in, since an item under "Do not use:" would say the opposite by itself.
 */
export function splitQuotable(text: string): Span[] {
  const spans: Span[] = [];
  let gathering: 'list' | 'table' | undefined;
  for (const block of splitBlocks(text)) {
    const previous = spans.at(-1);
    const leadIn = previous && /:[*_]*$/.test(text.slice(previous.start, previous.end));
    if (previous && block.form !== 'prose' && (gathering === block.form || leadIn)) {
      previous.end = block.end;
      gathering = block.form;
    } else if (block.form === 'table') {
      spans.push({ start: block.start, end: block.end });
      gathering = 'table';
    } else {
      const shift = ({ start, end }: Span) => ({ start: block.start + start, end: block.start + end });
      spans.push(...splitSentences(text.slice(block.start, block.end)).map(shift));
      gathering = undefined;
    }
  }
  return spans;
}

/** Paragraphs, list items and table rows. */
function splitBlocks(text: string): (Span & { form: 'prose' | 'list' | 'table' })[] {
  const blocks: ReturnType<typeof splitBlocks> = [];
  let lastLineEnd = -2;
  for (const { 0: line, index } of text.matchAll(/^.*\S.*$/gm)) {
    const bullet = BULLET.exec(line)?.[0];
    const form = bullet ? 'list' : TABLE_ROW.test(line) ? 'table' : 'prose';
    const end = index + line.trimEnd().length;
    const previous = blocks.at(-1);
    if (form === 'prose' && previous && previous.form !== 'table' && index === lastLineEnd + 1) previous.end = end;
    else blocks.push({ start: index + (bullet?.length ?? 0), end, form });
    lastLineEnd = index + line.length;
  }
  return blocks;
}
