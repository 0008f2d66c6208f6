import type { Qualifiers } from '../../graph/knowledge.js';
import { schema } from '../../graph/schema.js';
import { splitWords } from '../../graph/text/words.js';
import { type FindingMention, findingNode } from '../../graph/vocabulary/vocabulary.js';
import type { Extracted, Extractor, Sentence } from './extracted.js';
import { type Cue, findCues, frequencyAt, hasCue, LABELS } from './rules.js';

/** Past this, a "sentence" is a flattened table or list, and too long to check at a glance. */
const LONGEST_PROSE = 450;
/** A cell takes its sense from its row and column, which a rule cannot read. MedQuAD flattens its tables. */
const TABLE = /\|.*\||\d% \p{Lu}/u;
/** The kinds of finding that are seen on the skin, and among them those that only qualify another. */
const SEEN = ['lesion', 'surface', 'colour', 'pattern', 'site'];
const QUALIFYING = ['colour', 'pattern'];
/** An age further than this many words from "affects" is not what is affected. */
const AGE_REACH = 5;

/** How a disease presents, from rated lines ("Usually: ...") and from prose. */
export const extractFindings: Extractor = (sentence, { vocabulary }) => {
  const { text, label = '', words, topic } = sentence;
  const denial = LABELS.denial.includes(label);
  const frequency = Object.hasOwn(LABELS.frequency, label) ? LABELS.frequency[label] : undefined;
  if (['presentation', 'summary'].includes(topic) && (denial || frequency)) {
    const rated = words
      .slice(label.split(' ').length)
      .map((word, at) => (at ? word : { ...word, after: 'stop' as const }));
    return vocabulary.read(rated).flatMap((mention) => {
      if (mention.status === 'unstated' || (denial && mention.status === 'absent')) return [];
      return toClaim(mention, denial || mention.status === 'absent', { frequency, graded: true });
    });
  }

  if (!['summary', 'presentation', 'causes', 'tests'].includes(topic)) return [];
  if (!sentence.onSubject || text.length > LONGEST_PROSE || TABLE.test(text) || isUnderDenial(sentence)) return [];
  const mentions = vocabulary.read(words);
  const excepted = findCues('exceptions', words)[0]?.first ?? words.length;
  return mentions.flatMap((mention) => {
    const inName = sentence.diseases.some(({ first, last }) => mention.first <= last && mention.last >= first);
    if (inName || mention.status === 'unstated' || mention.first > excepted) return [];
    if (!isAboutPatients(sentence, mention, mentions)) return [];
    const frequency = frequencyAt(words, mention);
    // "May be painless" does not deny the pain.
    if (mention.status === 'absent' && (frequency === 'sometimes' || frequency === 'rarely')) return [];
    return toClaim(mention, mention.status === 'absent', { frequency });
  });
};

/** "It does not cause:" denies the list under it, which a clause-by-clause reading would affirm. */
function isUnderDenial({ text }: Sentence): boolean {
  const end = text.search(/:|\n| - /);
  const leadIn = splitWords(text.slice(0, Math.max(end, 0)));
  return hasCue('cautions', leadIn) || leadIn.some(({ key }) => ['absent', 'if', 'unless'].includes(key));
}

/** Prose mentions far more than it claims, so each kind of finding needs its own sign that it is being claimed. */
function isAboutPatients(
  { topic, words, diseases }: Sentence,
  mention: FindingMention,
  all: readonly FindingMention[],
): boolean {
  const { finding, status } = mention;
  const follows = (cue: Cue, reach: number) =>
    status === 'present' &&
    findCues(cue, words).some(({ last }) => last < mention.first && mention.first - last <= reach);
  if (finding.category === 'test') return topic === 'tests' && status === 'present';
  if (topic === 'tests' || hasCue('digressions', words)) return false;
  if (['exposure', 'drug'].includes(finding.category)) {
    // Among the signs, it is one sign that is "caused by" something, not the disease.
    return follows('predisposes', words.length) && !(topic === 'presentation' && hasCue('causes', words));
  }
  if (topic === 'causes') return false;
  if (finding.category === 'age') {
    // "In 30% of children" and "in children with it" tell who has one sign, not who has the disease.
    const narrowed = words[mention.first - 1]?.key === 'of' || words[mention.last + 1]?.key === 'with';
    return finding.group === 'age' && follows('affects', AGE_REACH) && !narrowed;
  }
  // "Lasts for weeks" may be said of anything; "chronic" is said of the disease, where the sentence is about that.
  const ofDisease = diseases.length > 0 || hasCue('disease-words', words);
  if (finding.group === 'duration' && (finding.id !== 'duration-months' || !ofDisease)) return false;
  // Neither "on non-genital skin" nor "the lymph nodes are painless" denies anything of the disease as a whole.
  if (
    status === 'absent' &&
    (words[mention.first - 1]?.key === 'non' ? finding.category === 'site' : hasCue('inner-parts', words))
  ) {
    return false;
  }

  const lesions = all.filter((other) => ['lesion', 'surface'].includes(other.finding.category));
  const ofSkin = lesions.length > 0 || words.some(({ key }) => ['skin', 'they'].includes(key));
  if (QUALIFYING.includes(finding.category) && !ofSkin) return false;
  if (SEEN.includes(finding.category) && hasCue('inner-parts', words)) return false;
  // "The spots are ..." and "Fever is common" describe it as surely as "it presents with".
  const opensWithSign = all.some(
    ({ first, finding }) =>
      first <= (words[0]?.key === 'the' ? 1 : 0) && ['lesion', 'symptom'].includes(finding.category),
  );
  return topic === 'presentation' || opensWithSign || hasCue('describes', words);
}

function toClaim({ finding }: FindingMention, denied: boolean, qualifiers: Qualifiers): Extracted {
  const relation = schema.findings[finding.category]?.relation ?? '';
  return { relation, object: findingNode(finding), polarity: denied ? 'denied' : 'affirmed', qualifiers };
}
