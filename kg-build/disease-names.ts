import type { GraphReader, NameMatch } from '../graph/graph-store.js';
import { nameKey, nodeIdOf } from '../graph/identifiers.js';
import type { GraphNode } from '../graph/knowledge.js';
import { diseasesByKey, findMentions, type Mention } from '../graph/link-names.js';
import { contentWords } from '../graph/text/words.js';

/** The diseases that a build knows of: those in the graph, and those that it adds as it goes. */
export interface DiseaseNames {
  find(name: string): GraphNode | undefined;
  mentionsIn(text: string): Mention[];
  /** Adds a disease under its own name, which takes over from any alias spelled the same. */
  define(name: string): GraphNode;
  /** Adds the aliases that no other disease has, and returns those. */
  addAliases(node: GraphNode, aliases: readonly string[]): string[];
}

export async function loadDiseaseNames(reader: GraphReader): Promise<DiseaseNames> {
  const stored: NameMatch[][] = [];
  for await (const batch of reader.scanNames('Disease')) stored.push(batch);
  const byKey = diseasesByKey(stored.flat());

  return {
    find: (name) => byKey.get(nameKey(name)),
    mentionsIn: (text) => findMentions(text, (key) => byKey.get(key)),
    define(name) {
      const key = nameKey(name);
      const known = byKey.get(key);
      const id = known && nameKey(known.name) === key ? known.id : nodeIdOf('Disease', name);
      const node = { id, type: 'Disease', name: name.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()) };
      byKey.set(key, node);
      return node;
    },
    addAliases: (node, aliases) =>
      aliases.filter((alias) => {
        const key = nameKey(alias);
        if (key.length < 2 || (byKey.get(key) ?? node).id !== node.id) return false;
        byKey.set(key, node);
        return true;
      }),
  };
}

/** Whether one name is the other with words added: "Sarcoidosis" and "Cutaneous sarcoidosis". */
export function isWiderOrNarrower(name: string, other: string): boolean {
  const [short = [], long = []] = [name, other].map(contentWords).sort((a, b) => a.length - b.length);
  return short.length < long.length && short.every((word) => long.includes(word));
}

/** Whether an abbreviation is made of a name's letters in order, from its first: "DFSP", "AD". */
export function abbreviates(abbreviation: string, name: string): boolean {
  const letters = name.normalize('NFKD').toUpperCase();
  let at = 0;
  return (
    abbreviation[0] === letters[0] &&
    [...abbreviation].every((letter) => {
      at = letters.indexOf(letter, at) + 1;
      return at > 0;
    })
  );
}
