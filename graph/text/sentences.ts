export interface Span {
  start: number;
  end: number;
}

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });
const OPEN_ABBREVIATION = /(?:\b(?:e\.g|i\.e|vs|Dr|St|Mr|Mrs|Ms|Fig|approx|U\.S|spp?|var|al)|(?:^|[\s(])[A-Z])\.$/;
/** The segmenter's time grows with the square of its input, so it is given this much at a time. */
const WINDOW = 8000;

/** Sentence spans, trimmed. A single line break is taken as wrapping, not as an end. */
export function splitSentences(text: string): Span[] {
  const spans: Span[] = [];
  let open = false;
  for (const { segment, index } of segmentsOf(text.replace(/(?<!\n)\n(?!\n)/g, ' '))) {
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

function* segmentsOf(text: string): Iterable<{ segment: string; index: number }> {
  for (let from = 0; from < text.length; ) {
    const whole = from + WINDOW >= text.length;
    const window = text.slice(from, from + WINDOW);
    const space = whole ? -1 : window.lastIndexOf(' ');
    const segments = [...segmenter.segment(space > 0 ? window.slice(0, space) : window)];
    // The window may have cut its last sentence short, so that one is read again with the next.
    if (!whole && segments.length > 1) segments.pop();
    for (const { segment } of segments) {
      yield { segment, index: from };
      from += segment.length;
    }
  }
}
