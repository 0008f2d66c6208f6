// Scores the builtin policy on the question sets and test photos of CURBSIDE_SHARED, with the knowledge of
// CURBSIDE_DATA_DIR. It prints totals only, so that the reserve stays unseen.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyCaseMemory } from '../../dist/agent/case/case-memory.js';
import { readConfig } from '../../dist/bots/config.js';
import { openCurbside } from '../../dist/bots/curbside.js';
import { createReporter } from '../../dist/bots/reporter.js';
import { linkDiseases } from '../../dist/graph/link-names.js';
import { readManifest } from '../../dist/kg-build/images/manifest.js';

const shared = process.env.CURBSIDE_SHARED;
if (!shared) throw new Error('Set CURBSIDE_SHARED to the folder that holds data/text/questions and data/images.');
const curbside = await openCurbside({ ...readConfig(process.env), model: undefined }, createReporter(process.stderr));
const reader = curbside.knowledge.graph.reader('clinician');

const totals = {};
function count(group, outcomes) {
  totals[group] ??= { cases: 0 };
  totals[group].cases++;
  for (const [name, hit] of Object.entries(outcomes)) totals[group][name] = (totals[group][name] ?? 0) + Number(hit);
}

async function consult({ text = '', options = [], photo }) {
  const message = { text, options, answers: [], photos: photo ? [{ id: 'photo', role: 'current' }] : [] };
  const turn = { number: 1, audience: 'clinician', message, memory: emptyCaseMemory(), loadPhoto: async () => photo };
  return (await curbside.agent.consult(turn)).reply;
}

/** A candidate is right if the label names it. A label that names no known disease is a miss. */
async function ranks({ differential }, label) {
  const right = (await linkDiseases(reader, label)).map(({ node }) => node.id);
  const at = differential.findIndex(({ nodeId }) => right.includes(nodeId));
  return { first: at === 0, top3: at >= 0 && at < 3, top5: at >= 0 && at < 5 };
}

const SETS = { 'skin-dx-craftmd': 'vignettes', 'skin-dx-medqa': 'vignettes', 'skin-lay-symptom2disease': 'lay' };
for (const [file, name] of Object.entries(SETS)) {
  for (const line of readFileSync(join(shared, `data/text/questions/${file}.jsonl`), 'utf8')
    .trim()
    .split('\n')) {
    const { question: text, answer, options } = JSON.parse(line);
    const part = /^[012]/.test(createHash('sha256').update(text).digest('hex')) ? 'reserve' : 'open';
    const chosen = options && { options: (await consult({ text, options: Object.values(options) })).choice === answer };
    count(`${name}, ${part}`, { ...(await ranks(await consult({ text }), answer)), ...chosen });
  }
}

const photos = join(shared, 'data/images/skin-clinical');
for (const { file, label, columns } of await readManifest(join(photos, 'manifest.csv'))) {
  if (columns.split !== 'test') continue;
  const reply = await consult({ photo: readFileSync(join(photos, file)) });
  count(`photos alone, ${columns.source}`, await ranks(reply, label));
}

const shares = ({ cases, ...hits }) => ({
  cases,
  ...Object.fromEntries(Object.entries(hits).map(([name, n]) => [name, Number((n / cases).toFixed(2))])),
});
console.table(
  Object.fromEntries(
    Object.entries(totals)
      .sort()
      .map(([group, total]) => [group, shares(total)]),
  ),
);
await curbside.close();
