import type { GraphReader, Statement } from '../../graph/graph-store.js';
import { type Frequency, rankOf } from '../../graph/knowledge.js';
import { FINDING_RELATIONS } from '../../graph/schema.js';
import { findingIdOf, type Vocabulary } from '../../graph/vocabulary/vocabulary.js';
import { isOfSkin } from '../case/findings.js';
import { type Urgency, urgencySchema } from '../reply.js';

/** The middle of the range that each word stands for in a note. */
const SHARES: Record<Frequency, number> = { always: 0.93, usually: 0.75, often: 0.45, sometimes: 0.2, rarely: 0.04 };
/** Prose with no frequency word, and prose that adds to a source which rates its findings. */
const UNRATED = { alone: 0.4, added: 0.12 };
/** Relative chances before any finding. Flatter than true prevalence, since rare things are asked about more. */
const PRIORS: Record<string, number> = { 'very-common': 16, common: 7, uncommon: 2.5, rare: 0.9, 'very-rare': 0.3 };
/** With no stated prevalence: a condition that someone wrote rated lines or a protocol for, and any other. */
const UNKNOWN_PRIOR = { curated: 2.5, other: 0.04 };

/** What the graph's claims say of one disease, as numbers. */
export interface Profile {
  id: string;
  name: string;
  prior: number;
  urgency: Urgency | undefined;
  mustNotMiss: boolean;
  /** A source rates its findings, so one that is left out is probably not a feature. */
  graded: boolean;
  ofSkin: boolean;
  /** The share of patients with each finding, and the claimed finding that says or implies so. */
  shares: Map<string, { share: number; claimed: string }>;
  denied: Set<string>;
  lookAlikes: string[];
}

export interface Profiles {
  byId: ReadonlyMap<string, Profile>;
  /** The mean share of each finding over diseases: how unremarkable it is. */
  background: ReadonlyMap<string, number>;
  vocabulary: Vocabulary;
}

export async function loadProfiles(reader: GraphReader, vocabulary: Vocabulary): Promise<Profiles> {
  const statements = new Map<string, Statement[]>();
  for await (const batch of reader.scanStatements([
    ...FINDING_RELATIONS,
    'HAS_URGENCY',
    'HAS_PREVALENCE',
    'LOOKS_LIKE',
  ])) {
    for (const statement of batch) {
      const own = statements.get(statement.subjectId) ?? [];
      statements.set(statement.subjectId, own);
      own.push(statement);
    }
  }
  const nodes = await reader.getNodes([...statements.keys()].sort());
  const profiles = nodes.map(({ id, name }) => ({ id, name, ...profileOf(statements.get(id) ?? [], vocabulary) }));

  // Prose mentions few findings, so it would make every finding look rare.
  const graded = profiles.filter((profile) => profile.graded);
  const sample = graded.length >= 20 ? graded : profiles;
  const background = new Map<string, number>();
  for (const { shares } of sample) {
    for (const [id, { share }] of shares)
      background.set(id, (background.get(id) ?? 0) + share / Math.max(sample.length, 20));
  }
  return { byId: new Map(profiles.map((profile) => [profile.id, profile])), background, vocabulary };
}

/** 0 is the most trusted. A reference's prose comes after a rated line, since its frequency is only read by rule. */
function trustOf({ kind, qualifiers, polarity }: Statement): number {
  const explicit =
    qualifiers.graded || (rankOf(kind) < rankOf('reference') && (qualifiers.frequency || polarity === 'denied'));
  return rankOf(kind) + (explicit ? 0 : 10);
}

function profileOf(statements: Statement[], vocabulary: Vocabulary): Omit<Profile, 'id' | 'name'> {
  const graded = statements.filter(({ qualifiers }) => qualifiers.graded).length >= 3;
  const shareOf = (statement: Statement) => {
    const { frequency } = statement.qualifiers;
    if (statement.polarity === 'denied') return 0;
    const share = frequency ? SHARES[frequency] : UNRATED.alone;
    return graded && statement.kind === 'reference' && !statement.qualifiers.graded
      ? Math.min(share, UNRATED.added)
      : share;
  };
  statements.sort((a, b) => trustOf(a) - trustOf(b) || shareOf(b) - shareOf(a));

  const shares: Profile['shares'] = new Map();
  const denied = new Set<string>();
  const settled = new Set<string>();
  for (const statement of statements) {
    const finding = vocabulary.findings.get(findingIdOf(statement.objectId) ?? '');
    if (!finding || settled.has(finding.id) || finding.ancestors.some((id) => denied.has(id))) continue;
    settled.add(finding.id);
    const share = shareOf(statement);
    if (share === 0 && !shares.has(finding.id) && (!graded || trustOf(statement) < 10)) denied.add(finding.id);
    for (const id of [finding.id, ...finding.ancestors]) {
      if (share > (shares.get(id)?.share ?? 0)) shares.set(id, { share, claimed: finding.id });
    }
  }

  const ratings = (relation: string) =>
    statements
      .filter((statement) => statement.relation === relation)
      .map(({ objectId }) => objectId.split(':')[1] ?? '');
  const curated = graded || statements.some(({ kind }) => rankOf(kind) < rankOf('reference'));
  return {
    prior: PRIORS[ratings('HAS_PREVALENCE')[0] ?? ''] ?? (curated ? UNKNOWN_PRIOR.curated : UNKNOWN_PRIOR.other),
    urgency: ratings('HAS_URGENCY').flatMap((rating) => urgencySchema.safeParse(rating).data ?? [])[0],
    mustNotMiss: ratings('HAS_URGENCY').some((rating) => rating === 'must-not-be-missed' || rating === 'emergency'),
    graded,
    ofSkin: [...shares].some(([id, { share }]) => {
      const finding = vocabulary.findings.get(id);
      return !!finding && share >= UNRATED.alone && isOfSkin(finding);
    }),
    shares,
    denied,
    lookAlikes: statements.filter(({ relation }) => relation === 'LOOKS_LIKE').map(({ objectId }) => objectId),
  };
}
