import type { GraphNode, SourceBundle } from '../graph/knowledge.js';
import { splitWords } from '../graph/text/words.js';
import { findingNode, type Vocabulary } from '../graph/vocabulary/vocabulary.js';
import type { DiseaseNames } from './disease-names.js';
import { hasCue, topicOfHeading } from './extract/rules.js';
import type { ParsedDocument } from './readers/document-reader.js';

export type Subject = SourceBundle['nodes'][number];

/** What a document is about, if that is one thing. A new disease joins `diseases`. */
export function resolveSubject(
  document: ParsedDocument,
  diseases: DiseaseNames,
  vocabulary: Vocabulary,
): Subject | undefined {
  const [, name = document.title, bracketed = ''] = /^(.+?)\s*\((.*)\)$/.exec(document.title) ?? [];
  const aliases = /^[A-Z]{2,6}$/.test(bracketed) ? [bracketed, ...document.names] : document.names;
  const about = (node: GraphNode, defines: boolean) => ({
    ...node,
    aliases: diseases.addAliases(node, aliases),
    defines,
  });

  // A note that lists other names claims its own: "Boil" must not vanish into a disease that has it as an alias.
  if (document.kind === 'starter') return about(diseases.define(name), true);
  const known = diseases.find(name);
  if (known) return about(known, false);

  const words = splitWords(name);
  const finding = vocabulary.read(words).find(({ first, last }) => first === 0 && last === words.length - 1);
  if (finding) return findingNode(finding.finding);
  if (hasCue('title-words', words)) {
    const [mention, ...others] = diseases.mentionsIn(name);
    return mention && others.length === 0 ? mention.node : undefined;
  }
  return words.length > 0 && (document.aboutDisease ?? readsLikeDisease(document))
    ? about(diseases.define(name), true)
    : undefined;
}

function readsLikeDisease({ sections }: ParsedDocument): boolean {
  const opening = sections.find((section) => section.text.trim())?.text.slice(0, 400) ?? '';
  return (
    hasCue('disease-words', splitWords(opening)) ||
    sections.some(({ headings }) => topicOfHeading(headings[0] ?? '') === 'presentation')
  );
}
