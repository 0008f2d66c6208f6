import { coverage, stemsOf } from '../../graph/text/overlap.js';
import { splitWords } from '../../graph/text/words.js';
import { cues } from '../case/cues.js';
import type { Fact } from '../citations/evidence.js';
import type { State } from '../state.js';
import type { Turn } from '../turn.js';
import { byPassage, leadingPassages, opening, paragraphs, writeExcerpt } from './excerpts.js';
import { SAFETY_NET } from './urgency.js';

/** Search always finds something, so a sentence counts only if it and its headings hold this share of the question. */
const LEAST_COVERAGE = 0.75;

const MEDICAL_ENDING =
  /\w{3}(?:itis|osis|oma|emia|pathy|algia|cillin|mycin|azole|mab|olol|pril|statin|oin|sone|formin|profen)\b/i;

export function planSearch({ message }: Turn) {
  const query = message.text.slice(0, 500).trim();
  return query ? [1, 2].map((page) => ({ name: 'read_chunks', args: { query, page } })) : [];
}

/** Answers a question that names no known disease from matching sentences, or says that there are none. */
export function writeSearch(
  { understanding: { question, reportsSign } }: State,
  facts: readonly Fact[],
  turn: Turn,
): string {
  const stems = stemsOf(question?.specifics ?? turn.message.text);
  const headings = ({ evidence }: Fact) => `${evidence.title} ${evidence.locator}`;
  // "How is diabetes treated?" is not answered by a sentence that happens to mention diabetes.
  const matches = (fact: Fact) =>
    stems.size > 1
      ? coverage(stems, `${headings(fact)} ${fact.evidence.quote}`) >= LEAST_COVERAGE
      : coverage(stems, headings(fact)) === 1 && (!question?.topic || fact.passage?.topic === question.topic);
  const defines = ({ evidence: { quote } }: Fact) =>
    coverage(
      stems,
      quote
        .split(/ (?:is|are) (?:an?|the) /, 2)
        .slice(0, -1)
        .join(),
    ) === 1;
  const definitions = question?.topic === 'summary' ? facts.filter(defines) : [];
  const found = leadingPassages(byPassage(definitions.length > 0 ? definitions : facts.filter(matches)));
  if (found.length > 0) {
    return paragraphs(
      'These are the closest passages in my sources. They may not fully answer the question.',
      ...found.map((passage) => writeExcerpt(opening(passage, 600))),
    );
  }

  // A red flag's own advice stands above this.
  if (reportsSign) return 'My sources have nothing to add to that.';
  const words = splitWords(turn.message.text);
  const aboutHealth =
    cues.medical.match(words).length + turn.vocabulary.read(words).length > 0 || MEDICAL_ENDING.test(turn.message.text);
  // What could not be read may have been an emergency, in other words or in another language.
  const safety =
    turn.audience === 'patient' && `If this is about someone who is unwell now, ask a clinician. ${SAFETY_NET}`;
  const verdict = aboutHealth
    ? 'I found nothing on that in my sources, so I cannot answer it.'
    : 'I found nothing on that in my sources. I can only help with medical questions, written in English.';
  return paragraphs(verdict, safety);
}
