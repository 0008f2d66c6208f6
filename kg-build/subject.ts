import { nameKey } from '../graph/identifiers.js';
import type { GraphNode, SourceBundle, SourceDocument } from '../graph/knowledge.js';
import { spansAll } from '../graph/text/phrase-matcher.js';
import { splitWords } from '../graph/text/words.js';
import { findingNode } from '../graph/vocabulary/vocabulary.js';
import { abbreviates, isWiderOrNarrower } from './disease-names.js';
import type { Lexicon } from './extract/extracted.js';
import { hasCue, isCue, topicOfHeading } from './extract/rules.js';
import type { ParsedDocument } from './readers/document-reader.js';
import { isManyDiseases, namesInTitle, openingOf } from './title.js';

export type Subject = SourceBundle['nodes'][number];

export interface About {
  subject: Subject;
  /** The document is about a wider or a narrower thing than its subject. */
  inexact?: boolean;
}

/** A title that names a finding of another kind ("Asthma", "Cheilitis") names what implies it, not the finding. */
const DESCRIBED_FINDINGS = ['lesion', 'surface', 'colour', 'symptom'];
const DISEASE_ENDING = /(?:disease|syndrome|deficiency|dysplasia|pneumonia|itis|(?<!gn)osis|iasis|oma)\b/i;

/** What each document is about, if that is one thing. New diseases and their names join the lexicon. */
export function resolveSubjects(
  documents: readonly ParsedDocument[],
  lexicon: Lexicon,
  stored: readonly SourceDocument[],
): (About | undefined)[] {
  const { diseases } = lexicon;
  const subjects = documents.map((document) => resolveSubject(document, lexicon));
  const noted = new Set(
    [...stored, ...documents].flatMap(({ kind, title }) => (kind === 'starter' ? [diseases.find(title)?.id] : [])),
  );
  // Loose names come last, so that none takes a document from its own disease, and never add to a starter note's.
  for (const [index, { looseNames = [] }] of documents.entries()) {
    const subject = subjects[index]?.subject;
    if (!subject?.aliases || noted.has(subject.id)) continue;
    const plausible = looseNames.filter((name) => couldBeSynonym(name, subject.name, lexicon));
    subject.aliases.push(...diseases.addAliases(subject, plausible));
  }
  return subjects;
}

function resolveSubject(document: ParsedDocument, lexicon: Lexicon): About | undefined {
  const { diseases } = lexicon;
  const { whole, core, abbreviations } = namesInTitle(document);
  const about = (node: GraphNode, defines: boolean) => ({
    subject: { ...node, aliases: diseases.addAliases(node, [...abbreviations, ...document.names]), defines },
  });

  // A note that lists other names claims its own: "Boil" must not vanish into a disease that has it as an alias.
  if (document.kind === 'starter') return about(diseases.define(whole), true);
  const opening = splitWords(openingOf(document));
  for (const name of [whole, core]) {
    const known = diseases.find(name);
    if (!known) continue;
    const aliased = nameKey(name) !== nameKey(known.name);
    const inexact =
      aliased && (isWiderOrNarrower(name, known.name) || isCue('inexact-names', name) || hasCue('families', opening));
    return { ...about(known, false), inexact };
  }

  const words = splitWords(core);
  const finding = lexicon.vocabulary.read(words).find((match) => spansAll(words, match))?.finding;
  if (finding && DESCRIBED_FINDINGS.includes(finding.category)) return { subject: findingNode(finding) };
  if (words.length === 0 || isManyDiseases(core) || isCue('not-diseases', core)) return undefined;

  if (core !== whole) {
    const [mention, ...others] = diseases.mentionsIn(document.title);
    if (mention) return others.length === 0 ? { subject: mention.node } : undefined;
  }
  const saysSo = DISEASE_ENDING.test(core) || hasCue('disease-words', opening);
  const presents = document.sections.some(({ headings }) => topicOfHeading(headings[0] ?? '') === 'presentation');
  const isDisease = finding ? saysSo : (document.aboutDisease ?? (saysSo || presents));
  return isDisease ? about(diseases.define(core), true) : undefined;
}

/** One plain word ("Pimples"), two letters ("GO") or a finding would be taken for the disease in any message. */
function couldBeSynonym(name: string, of: string, { vocabulary, terms }: Lexicon): boolean {
  if (!/\s/.test(name)) return /^[A-Z]{3,6}$/.test(name) && abbreviates(name, of);
  const words = splitWords(name);
  const named = [...vocabulary.read(words), ...terms.match(words)];
  const isOther = named.some((match) => spansAll(words, match));
  return !isOther && !name.includes(',') && !isManyDiseases(name) && !isWiderOrNarrower(name, of);
}
