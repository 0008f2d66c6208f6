import { hashOf } from '../../graph/identifiers.js';
import type { Claim, GraphNode, Passage } from '../../graph/knowledge.js';
import type { Mention } from '../../graph/link-names.js';
import { fitsSchema } from '../../graph/schema.js';
import { splitQuotable } from '../../graph/text/quotable.js';
import { contentWords, splitWords, type Word } from '../../graph/text/words.js';
import { extractRatings, extractRelatedDiseases } from './diseases.js';
import type { Lexicon } from './extracted.js';
import { extractFindings } from './findings.js';
import { labelOf } from './rules.js';
import { extractGenes, extractTerms } from './terms.js';

const EXTRACTORS = [extractFindings, extractTerms, extractGenes, extractRelatedDiseases, extractRatings];

/**
 * The claims that the passages of one section make about its disease, each with the sentence that makes it.
 * `variant` marks a section that is about one form of the disease, whose prose says nothing of the whole.
 */
export function extractClaims(
  section: { passages: readonly Passage[]; subject: GraphNode; variant: boolean },
  lexicon: Lexicon,
): { claim: Claim; object: GraphNode }[] {
  const { subject } = section;
  const found = new Map<string, { claim: Claim; object: GraphNode }>();
  let digressed = false;
  for (const passage of section.passages) {
    for (const span of splitQuotable(passage.text)) {
      const text = passage.text.slice(span.start, span.end);
      if (text.endsWith('?')) continue;
      const words = splitWords(text);
      const diseases = lexicon.diseases.mentionsIn(text);
      const opening = diseases.find(({ first }) => first <= 3);
      // What a sentence opens with is what "it" means in the next.
      if (opening) digressed = opening.node.id !== subject.id || isQualified(words, opening);
      const namesOther = diseases.some(({ node }) => node.id !== subject.id);
      const onSubject = !section.variant && !digressed && !namesOther;
      const sentence = { text, label: labelOf(text)?.label, words, diseases, subject, topic: passage.topic, onSubject };

      for (const extracted of EXTRACTORS.flatMap((extract) => extract(sentence, lexicon))) {
        const { relation, object, polarity = 'affirmed', qualifiers = {} } = extracted;
        if (!fitsSchema(subject.type, relation, object.type)) continue;
        const id = hashOf(passage.id, span.start, relation, object.id);
        const source = {
          documentId: passage.documentId,
          passageId: passage.id,
          span,
          section: passage.section,
          page: passage.page,
        };
        const claim = {
          id,
          subjectId: subject.id,
          relation,
          objectId: object.id,
          polarity,
          qualifiers,
          ...source,
          quote: text,
        };
        if (!found.has(id)) found.set(id, { claim, object });
      }
    }
  }
  return [...found.values()];
}

/** "Pustular psoriasis" is not psoriasis at large. */
function isQualified(words: readonly Word[], mention: Mention): boolean {
  const before = words[mention.first]?.after === 'space' ? words[mention.first - 1] : undefined;
  return !!before && contentWords(before.key).length > 0;
}
