import { splitQuotable } from '../graph/text/quotable.js';
import type { Span } from '../graph/text/sentences.js';
import { estimateTokens } from '../graph/text/tokens.js';

/** About 190 tokens, so that a passage and its heading fit the text encoder's 256. */
const PASSAGE_CHARACTERS = 750;
/** A list or table is kept whole up to here; past it, it is cut at a line or a space. */
const LONGEST_QUOTABLE = 2000;
/** SkinMind's chunk size. */
const CHUNK_TOKENS = 1200;

type Piece = Span & { torn?: boolean };

/**
 * Cuts a section's text into passages, between sentences, and numbers the chunk that each falls in.
 * `torn` marks one that starts inside a list, table or sentence, away from the words that give it its sense.
 */
export function cutPassages(text: string): { text: string; chunk: number; torn: boolean }[] {
  const spans: Piece[] = [];
  for (const quotable of splitQuotable(text).flatMap((span) => shorten(text, span))) {
    const open = spans.at(-1);
    const newParagraph =
      open && open.end - open.start > PASSAGE_CHARACTERS / 2 && /\n\s*\n/.test(text.slice(open.end, quotable.start));
    if (open && !newParagraph && quotable.end - open.start <= PASSAGE_CHARACTERS) open.end = quotable.end;
    else spans.push({ ...quotable });
  }

  let chunk = 0;
  let tokens = 0;
  return spans.map(({ start, end, torn = false }) => {
    const passage = text.slice(start, end);
    tokens += estimateTokens(passage);
    if (tokens > CHUNK_TOKENS) {
      chunk++;
      tokens = estimateTokens(passage);
    }
    return { text: passage, chunk, torn };
  });
}

function shorten(text: string, span: Span): Piece[] {
  const pieces: Piece[] = [];
  let { start } = span;
  while (span.end - start > LONGEST_QUOTABLE) {
    const window = text.slice(start, start + LONGEST_QUOTABLE);
    const cut = [window.lastIndexOf('\n'), window.lastIndexOf(' ')].find((at) => at > LONGEST_QUOTABLE / 2);
    pieces.push({ start, end: start + (cut ?? LONGEST_QUOTABLE), torn: start > span.start });
    start += cut ?? LONGEST_QUOTABLE;
  }
  return [...pieces, { start, end: span.end, torn: start > span.start }];
}
