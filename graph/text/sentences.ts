export interface Span {
  start: number;
  end: number;
}

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });
const OPEN_ABBREVIATION = /(?:\b(?:e\.g|i\.e|vs|Dr|St|Mr|Mrs|Ms|Fig|approx|U\.S|spp?|var|al)|(?:^|[\s(])[A-Z])\.$/;

/** Sentence spans, trimmed. A single line break is taken as wrapping, not as an end. */
export function splitSentences(text: string): Span[] {
  const spans: Span[] = [];
  let open = false;
  for (const { segment, index } of segmenter.segment(text.replace(/(?<!\n)\n(?!\n)/g, ' '))) {
    const trimmed = segment.trim();
    if (!trimmed) continue;
    const start = index + segment.indexOf(trimmed);
    const previous = spans.at(-1);
    if (open && previous) previous.end = start + trimmed.length;
    else spans.push({ start, end: start + trimmed.length });
    open = OPEN_ABBREVIATION.test(trimmed);
  }
  return spans;
}
