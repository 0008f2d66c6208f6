import type { Qualifiers } from '../../graph/knowledge.js';
import { schema } from '../../graph/schema.js';
import { type FindingMention, findingNode } from '../../graph/vocabulary/vocabulary.js';
import type { Extracted, Extractor, Sentence } from './extracted.js';
import { frequencyAt, hasCue, LABELS } from './rules.js';

/** Past this, a "sentence" is a flattened table or list, and too long to check at a glance. */
const LONGEST_PROSE = 450;

/** How a disease presents, from rated lines ("Usually: ...") and from prose. */
export const extractFindings: Extractor = (sentence, { vocabulary }) => {
  const { label = '', words, topic } = sentence;
  const denial = LABELS.denial.includes(label);
  const frequency = Object.hasOwn(LABELS.frequency, label) ? LABELS.frequency[label] : undefined;
  if (topic === 'presentation' && (denial || frequency)) {
    const rated = words
      .slice(label.split(' ').length)
      .map((word, at) => (at ? word : { ...word, after: 'stop' as const }));
    return vocabulary.read(rated).flatMap((mention) => {
      if (mention.status === 'unstated' || (denial && mention.status === 'absent')) return [];
      return toClaim(mention, denial || mention.status === 'absent', { frequency, graded: true });
    });
  }

  if (!['summary', 'presentation', 'causes', 'tests'].includes(topic)) return [];
  if (!sentence.onSubject || sentence.text.length > LONGEST_PROSE) return [];
  return vocabulary.read(words).flatMap((mention) => {
    const inName = sentence.diseases.some(({ first, last }) => mention.first <= last && mention.last >= first);
    if (inName || mention.status === 'unstated' || !isAboutPatients(sentence, mention)) return [];
    return toClaim(mention, mention.status === 'absent', { frequency: frequencyAt(words, mention) });
  });
};

/** Prose mentions far more than it claims, so each kind of finding needs its own sign that it is being claimed. */
function isAboutPatients({ topic, words }: Sentence, { finding, status }: FindingMention): boolean {
  if (finding.category === 'test') return topic === 'tests' && status === 'present';
  if (topic === 'tests' || hasCue('digressions', words)) return false;
  if (['exposure', 'drug'].includes(finding.category)) return status === 'present' && hasCue('predisposes', words);
  if (topic === 'causes') return false;
  if (finding.category === 'age') return finding.group === 'age' && status === 'present' && hasCue('affects', words);
  // "Lasts for weeks" may be said of anything; "chronic" is said of the disease.
  if (finding.group === 'duration' && finding.id !== 'duration-months') return false;
  return topic === 'presentation' || hasCue('describes', words);
}

function toClaim({ finding }: FindingMention, denied: boolean, qualifiers: Qualifiers): Extracted {
  const relation = schema.findings[finding.category]?.relation ?? '';
  return { relation, object: findingNode(finding), polarity: denied ? 'denied' : 'affirmed', qualifiers };
}
