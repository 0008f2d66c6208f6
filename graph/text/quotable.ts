import { type Span, splitSentences } from './sentences.js';

const BULLET = /^\s*(?:[-–*+•◦▪·]|\d{1,2}[.)])\s+/;
const TABLE_ROW = /^[ \t]*\|/;
const LEAD_IN = /:[*_]*$/;
/** A line without one leads into the list under it, colon or no colon. */
const FULL_STOP = /[.!?][*_)"'”’]*$/;

/**
 * The spans of a text that can be quoted alone: its sentences, without bullet marks. A table stays whole, and so does
 * a list with a lead-in, since an item under "Do not use:" would say the opposite by itself.
 */
export function splitQuotable(text: string): Span[] {
  const spans: Span[] = [];
  let gathering: 'list' | 'table' | undefined;
  let afterProse = false;
  for (const block of splitBlocks(text)) {
    const previous = spans.at(-1);
    const ending = previous ? text.slice(Math.max(previous.start, previous.end - 8), previous.end) : '';
    const leadIn = LEAD_IN.test(ending) || (afterProse && block.form === 'list' && !FULL_STOP.test(ending));
    afterProse = block.form === 'prose';
    if (previous && block.form !== 'prose' && (gathering === block.form || leadIn)) {
      previous.end = block.end;
      gathering = block.form;
    } else if (block.form === 'table') {
      spans.push({ start: block.start, end: block.end });
      gathering = 'table';
    } else {
      for (const { start, end } of splitSentences(text.slice(block.start, block.end))) {
        spans.push({ start: block.start + start, end: block.start + end });
      }
      gathering = undefined;
    }
  }
  return spans;
}

/** The text with its wrapped lines joined, since `splitWords` ends a clause at a line break. Offsets stay the same. */
export function unwrapLines(text: string): string {
  return text.replace(/(?<!\n)\n(?=[ \t]*[^\s|])(?!\s*(?:[-–*+•◦▪·]|\d{1,2}[.)])\s)/g, ' ');
}

/** Paragraphs, list items and table rows. */
function splitBlocks(text: string): (Span & { form: 'prose' | 'list' | 'table' })[] {
  const blocks: ReturnType<typeof splitBlocks> = [];
  let lastLineEnd = -2;
  for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) {
    if (!line.trim()) continue;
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
