import type { Audience, Topic } from '../../graph/knowledge.js';
import type { Assessment } from '../assessment/assess.js';
import type { Grounded, Reason } from '../assessment/ground.js';
import type { Fact } from '../citations/evidence.js';
import { floorOf } from '../safety/floor.js';
import type { State } from '../state.js';
import type { Turn } from '../turn.js';
import { distinctions, lookAlikeCall, writeDistinction } from './comparison.js';
import { byPassage, opening, paragraphs } from './excerpts.js';
import { type LookUp, planLookUp, writeLookUp } from './look-up.js';
import { INVITATION } from './small-talk.js';
import { asText, inSentence, listOf, marksOf, quoted } from './wording.js';

/** From the first, a leader is called the closest fit and its next steps are given. From the second, its care too. */
const LEADS = { fit: 0.25, care: 0.5 };
/** An alternative weaker than this is in the differential, but not worth a line of the answer. */
const WORTH_A_LINE = 0.03;

const isEmergency = (state: State, audience: Audience) => floorOf(state, audience).level === 'emergency';

/** A question that came with the description, such as "how do I treat it?". */
function sideQuestion(
  { shown: [leader] }: Assessment,
  { understanding: { question, reading } }: State,
): LookUp | undefined {
  if (!question?.topic || ['summary', 'look-alikes', 'causes', 'presentation'].includes(question.topic))
    return undefined;
  const named =
    question.subjects[0] ?? (reading.named.some(({ id }) => id === leader?.profile.id) ? undefined : reading.named[0]);
  const subject =
    named ?? (leader && leader.probability >= LEADS.care ? { ...leader.profile, type: 'Disease' } : undefined);
  return subject && { subjects: [subject], question: { ...question, specifics: '' }, unconfirmed: !named };
}

export function planAssessment(assessment: Assessment, state: State, audience: Audience) {
  const [leader, second] = assessment.shown;
  if (!leader || (audience === 'patient' && isEmergency(state, audience))) return [];
  const nodeId = leader.profile.id;
  const topics: Topic[] = audience === 'patient' ? ['plain-summary', 'self-care', 'when-to-get-help'] : ['tests'];
  const side = isEmergency(state, audience) ? undefined : sideQuestion(assessment, state);
  return [
    ...topics.map((topic) => ({ name: 'read_chunks', args: { nodeId, topic } })),
    ...(second ? [lookAlikeCall(nodeId, [second.profile.id])] : []),
    ...(side ? planLookUp(side, audience) : []),
  ];
}

/** Puts the reasoner's result into words. Every medical statement is a cited reason or a source's own sentence. */
export function writeAssessment(
  assessment: Assessment,
  state: State,
  { facts, turn }: { facts: readonly Fact[]; turn: Turn },
): string {
  const { audience } = turn;
  const [leader] = assessment.shown;
  const emergency = isEmergency(state, audience);
  if (emergency && (audience === 'patient' || !leader)) {
    return audience === 'patient'
      ? 'Do not wait for more answers here.'
      : 'This rests on the red-flag rules. The knowledge offers no differential for it.';
  }
  const unread =
    state.understanding.reading.observed.length === 0 &&
    !state.understanding.answers &&
    turn.message.photos.length === 0;
  const preface = state.understanding.assumed
    ? `I took that as your answer to “${state.understanding.assumed}”`
    : unread &&
      turn.number > 1 &&
      turn.message.options.length === 0 &&
      state.understanding.reading.named.length === 0 &&
      'I read no new detail in that message, so the assessment stands.';
  if (!leader) return paragraphs(preface, writeUnranked(assessment, audience), writeOptions(assessment));

  const level = floorOf(state, audience).level;
  const side = emergency ? undefined : sideQuestion(assessment, state);
  const section = (topic: Topic, characters: number) => excerpt(facts, leader.profile.id, topic, characters);
  const clear = assessment.basis === 'findings' && leader.probability >= LEADS.fit;
  const name = asText(inSentence(leader.profile.name));
  const [distinction] = clear && (assessment.shown[1]?.probability ?? 0) >= WORTH_A_LINE ? distinctions(facts) : [];
  const care = clear && leader.probability >= LEADS.care && level !== 'urgent' && !side && section('self-care', 320);
  const tests = section('tests', 260);

  return paragraphs(
    preface,
    writeOptions(assessment),
    writeCandidates(assessment, state, {
      audience,
      clear,
      summary: audience === 'patient' ? section('plain-summary', 160) : '',
    }),
    distinction && audience === 'clinician' && writeDistinction(distinction),
    clear && tests && `**To confirm ${name}.** ${tests}`,
    care && `**Meanwhile, if it is ${name}.** ${care}`,
    side
      ? writeLookUp(side, facts, audience)
      : state.understanding.question?.topic === 'treatment' &&
          !emergency &&
          'The cause is not clear enough yet to say how to treat it.',
    audience === 'patient' &&
      `**When to get help sooner.** ${(clear && level !== 'urgent' && section('when-to-get-help', 400)) || 'Get help at once if it spreads quickly, becomes very painful, or comes with a fever or feeling very unwell.'}`,
  );
}

/** The start of a section, from the best source that was written to be quoted alone. A reference's sections ramble. */
function excerpt(facts: readonly Fact[], subjectId: string, topic: Topic, characters: number): string {
  const own = facts.filter(
    ({ passage, evidence }) =>
      passage?.subjectId === subjectId && passage.topic === topic && evidence.kind !== 'reference',
  );
  return opening(byPassage(own)[0] ?? [], characters)
    .map(({ evidence }) => quoted(evidence))
    .join(' ');
}

function writeUnranked({ basis }: Assessment, audience: Audience): string {
  if (basis === 'vague') return `I need more to go on before I can suggest a cause. ${INVITATION[audience]}`;
  return audience === 'patient'
    ? 'I cannot work out the cause of this: what I know is mostly about the skin. A clinician or pharmacist can help. Get help at once if it is severe or getting worse quickly.'
    : 'I cannot offer a differential for this: the knowledge here describes mostly skin conditions, and I read no skin finding that it covers.';
}

function writeOptions({ options }: Assessment): string {
  if (!options) return '';
  const unknown =
    options.unknown.length > 0
      ? ` I could not weigh ${listOf(options.unknown.map(asText), 'or')}, which my sources do not describe as a condition.`
      : '';
  return `${options.choice ? `Of your options, **${asText(options.choice)}** fits best.` : 'I cannot choose among your options.'}${unknown}`;
}

function writeCandidates(
  assessment: Assessment,
  { memory }: State,
  style: { audience: Audience; clear: boolean; summary: string },
): string {
  const { shown, basis } = assessment;
  const { audience, clear, summary } = style;
  const [leader] = shown as [Grounded];
  const dangerous = shown.find(({ profile }) => profile.mustNotMiss);
  const worthALine = shown.filter(
    (each, at) =>
      at === 0 ||
      (at < 3 && each.probability >= WORTH_A_LINE) ||
      memory.suspected.includes(each.profile.id) ||
      (each === dangerous && each.probability >= 0.01),
  );
  const line = (each: Grounded) => {
    const flag = each.profile.mustNotMiss
      ? audience === 'patient'
        ? ' (important to rule out)'
        : ' (must not miss)'
      : '';
    const unlikely = each !== leader && each.probability < WORTH_A_LINE ? ' is unlikely on this description' : '';
    return `- **${asText(each.profile.name)}**${flag}${unlikely}. ${writeReasons(each, audience, 3)}`.trim();
  };

  if (!clear) {
    const opener =
      basis === 'photo'
        ? `A photo alone is a weak guide, and I can only match it to conditions that I have pictures of. ${INVITATION[audience].replace(/ You can add a photo\.|, with a photo.*(?=\.)/, '')} For now, it looks most like:`
        : 'No one condition stands out yet. The possibilities include:';
    return paragraphs(opener, worthALine.map(line).join('\n'));
  }
  const name = `**${asText(inSentence(leader.profile.name))}**`;
  const verdict =
    audience === 'patient'
      ? `From what you describe, the closest fit is ${name}, though only an examination can confirm it.`
      : `The closest fit is ${name}.`;
  const others = worthALine.slice(1);
  return paragraphs(
    [verdict, summary, writeReasons(leader, audience, 5)].filter(Boolean).join(' '),
    others.length > 0 && (audience === 'patient' ? 'Other possibilities:' : 'Also consider:'),
    others.map(line).join('\n'),
  );
}

/** Reasons that share a quote are named together, before its one citation. */
function writeReasons(candidate: Grounded, audience: Audience, most: number): string {
  const phrase = (reasons: readonly Reason[]) => {
    const groups = new Map<string, string[]>();
    for (const { label, evidence } of reasons.filter((reason) => reason.evidence.length > 0).slice(0, most)) {
      groups.set(marksOf(evidence), [...(groups.get(marksOf(evidence)) ?? []), label]);
    }
    return [...groups].map(([marks, labels]) => `${asText(labels.join(', '))} ${marks}`).join(', ');
  };
  const [fits, against] = [phrase(candidate.for), phrase(candidate.against)];
  const [forWord, againstWord] = audience === 'patient' ? ['What fits', 'What does not'] : ['For', 'Against'];
  return [fits && `${forWord}: ${fits}.`, against && `${againstWord}: ${against}.`].filter(Boolean).join(' ');
}
