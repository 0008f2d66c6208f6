import { assertionOf } from '../../graph/text/negation.js';
import { type Word, wordSet } from '../../graph/text/words.js';
import { createChainFinder, type Hit, LONGEST_GAP } from './find-chains.js';
import type { Part, Wording } from './wording.js';

/** The words that show a complaint to belong to something other than the body part beside it. */
export interface Rivals {
  sites: ReadonlySet<string>;
  lesions: ReadonlySet<string>;
}

export interface WordingFinder {
  /** The hits of a wording's first part that no veto is near, and whose other parts have a near hit that `counts`. */
  find(wording: Wording, counts?: (hit: Hit) => boolean): Hit[];
  /** Every word that one of the wordings matches. */
  cover(wordings: readonly Wording[]): Set<number>;
}

const PART_REACH = 12;
const VETO_REACH = 6;
const BREAKS = wordSet('but because');
const WHICH = wordSet('my his her their the left right upper lower top bottom');
const ON = wordSet('on over across around under near');

export function createWordingFinder(words: readonly Word[], rivals: Rivals): WordingFinder {
  const findChain = createChainFinder(words);
  const keyAt = (at: number) => words[at]?.key ?? '';

  /** "The rash on my chest hurts" is about the rash. */
  function locatesLesion(site: number): boolean {
    for (let at = site - 1; at >= site - 3 && words[at + 1]?.after === 'space'; at--) {
      if (ON.has(keyAt(at))) return rivals.lesions.has(keyAt(at - 1));
      if (!WHICH.has(keyAt(at))) return false;
    }
    return false;
  }

  function pair(leading: readonly Hit[], trailing: readonly Hit[]): Hit[] {
    const byStart = new Map(trailing.map((hit) => [hit.first, hit]));
    const pairs: Hit[] = [];
    for (const { first, last, indexes } of leading) {
      let crossedAnd = false;
      for (let at = last + 1; at <= last + 1 + LONGEST_GAP && words[at]?.after === 'space'; at++) {
        const other = byStart.get(at);
        if (other) {
          const next = words[other.last + 1]?.after === 'space' ? keyAt(other.last + 1) : '';
          // "My chest and sore throat", "pain and a chest rash".
          const isOthers = crossedAnd && (rivals.sites.has(next) || rivals.lesions.has(next));
          if (isOthers || (rivals.sites.has(keyAt(last)) && locatesLesion(first))) break;
          pairs.push({ indexes: [...indexes, ...other.indexes], first, last: other.last });
          break;
        }
        if (rivals.sites.has(keyAt(at)) || rivals.lesions.has(keyAt(at)) || BREAKS.has(keyAt(at))) break;
        crossedAnd ||= keyAt(at) === 'and';
      }
    }
    return pairs;
  }

  function findPart([one, other]: Part): Hit[] {
    const hits = findChain(one);
    if (!other || hits.length === 0) return hits;
    const others = findChain(other);
    return others.length === 0 ? others : [...pair(hits, others), ...pair(others, hits)];
  }

  function isNear(hit: Hit, places: ReadonlySet<number>, reach: number, crossesStops: boolean): boolean {
    if (places.size === 0) return false;
    const goesOn = (at: number) => crossesStops || words[at]?.after !== 'stop';
    for (let at = hit.first; at <= hit.last + reach && (at === hit.first || goesOn(at)); at++) {
      if (places.has(at) && !(crossesStops && hit.indexes.includes(at))) return true;
    }
    for (let at = hit.first - 1; at >= hit.first - reach && goesOn(at + 1); at--) if (places.has(at)) return true;
    return false;
  }

  const placesOf = (hits: readonly Hit[]) => new Set(hits.flatMap((hit) => hit.indexes));
  const isAffirmed = (hit: Hit) => assertionOf(words, { ...hit, value: undefined }) !== 'absent';

  const find: WordingFinder['find'] = ({ parts, vetoes }, counts = isAffirmed) => {
    let hits = parts[0] ? findPart(parts[0]) : [];
    for (let at = 1; at < parts.length && hits.length > 0; at++) {
      const places = placesOf(findPart(parts[at] as Part).filter(counts));
      hits = hits.filter((hit) => isNear(hit, places, PART_REACH, true));
    }
    if (hits.length === 0 || vetoes.length === 0) return hits;
    const vetoed = placesOf(vetoes.flatMap(findChain).filter(isAffirmed));
    return hits.filter((hit) => !isNear(hit, vetoed, VETO_REACH, false));
  };

  return { find, cover: (wordings) => placesOf(wordings.flatMap((wording) => find(wording))) };
}
