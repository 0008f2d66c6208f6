import { nameKey } from '../../graph/identifiers.js';
import { linkDiseases } from '../../graph/link-names.js';
import { contentWords, splitWords } from '../../graph/text/words.js';
import type { Ranked } from '../reasoner/differential.js';
import type { Turn } from '../turn.js';

export interface ResolvedOption {
  text: string;
  nodeId: string | undefined;
}

export interface OptionChoice {
  choice: string | undefined;
  /** The options that the knowledge could not weigh. */
  unknown: string[];
  /** A disease that is not among the options fits far better than the choice. */
  outmatched: boolean;
}

/** Matches each of the asker's options to a disease that the reasoner knows, by name. */
export async function resolveOptions(options: readonly string[], turn: Turn): Promise<ResolvedOption[]> {
  const { byId } = await turn.profiles();
  return Promise.all(
    options.map(async (text) => {
      const words = splitWords(text);
      const mentions = (await linkDiseases(turn.reader, text)).filter(({ node }) => byId.has(node.id));
      // The name must be most of the option, or its head: "biopsy to exclude melanoma" is not melanoma.
      const named = mentions.find(
        ({ first, last }) =>
          first === 0 || (last - first + 1) * 2 >= contentWords(words.map(({ key }) => key).join(' ')).length,
      );
      return { text, nodeId: named?.node.id };
    }),
  );
}

/** The asker has already judged the options plausible, so prevalence counts for less than in an open differential. */
const PRIOR_WEIGHT = 0.4;
/** In nats: about twenty times the odds. */
const FAR_BETTER = 3;

export function chooseOption(options: readonly ResolvedOption[], ranked: readonly Ranked[]): OptionChoice {
  const scored = options
    .flatMap(({ text, nodeId }) => {
      const match = ranked.find(({ profile }) => profile.id === nodeId);
      return match
        ? [{ text, fit: match.fit, score: match.fit + PRIOR_WEIGHT * Math.log(Math.max(match.profile.prior, 0.3)) }]
        : [];
    })
    .sort((a, b) => b.score - a.score);
  const unknown = options.filter(({ nodeId }) => !nodeId).map(({ text }) => text);
  const [best] = scored;
  // Being the only known option is no reason to choose one that the findings do not suit.
  const choice = best && (unknown.length === 0 || best.fit > 0) ? best.text : undefined;
  const outmatched =
    !!best &&
    (ranked[0]?.fit ?? 0) - best.fit > FAR_BETTER &&
    !options.some(({ nodeId }) => nodeId === ranked[0]?.profile.id);
  return { choice, unknown, outmatched };
}

/** The option that a policy's choice stands for, whatever its case or punctuation. */
export function matchOption(choice: string | undefined, options: readonly string[]): string | undefined {
  return (
    options.find((option) => option === choice) ??
    options.find((option) => choice && nameKey(option) === nameKey(choice))
  );
}
