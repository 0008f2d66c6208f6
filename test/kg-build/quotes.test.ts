import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { splitQuotable } from '../../graph/text/quotable.js';
import { medquad, openWorkbench } from './workbench.js';

const LINES = [
  'Papules itch, e.g. at night. There is no fever.',
  'The rash is *red* & scaly 🙂 in the Vendée',
  'Give doxycycline 100 mg <today>.  Rest.',
  'Do not use:',
  'Usually: cough',
  '- itch on the wrists',
  '  1. pustules, then crusts.',
  '| Fever | No |',
  '|---|---|',
  '> Blisters follow.',
  '    indented nodules',
  '## Symptoms',
  '### Treatment',
  'SYMPTOMS',
  '-----',
  '<!-- hidden -->',
  'The Human Phenotype Ontology provides a list (when available).',
  '[link]: https://example.org',
  '```',
  '',
  '  ',
  'itchy papules '.repeat(160),
];
const body = fc
  .array(fc.tuple(fc.constantFrom(...LINES), fc.constantFrom('\n', '\n\n', '\n\n\n')), { maxLength: 25, size: 'max' })
  .map((lines) => `Orf disease is a skin infection that causes itch.\n\n${lines.flat().join('')}`);

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const respaced = (text: string) => text.replace(/\s+/g, ' ');

it.each([
  { type: 'md', write: (text: string) => `# Orf disease\n\n${text}`, compared: String },
  { type: 'txt', write: (text: string) => `Orf disease\n\n${text}`, compared: String },
  // MedQuAD marks paragraphs with runs of spaces, which its reader turns into blank lines.
  {
    type: 'xml',
    write: (text: string) => medquad('Orf disease', { symptoms: escaped(text) }),
    compared: (text: string) => respaced(text).replaceAll('&lt;', '<').replaceAll('&amp;', '&'),
  },
])('every quote and quotable span of a .$type file stands in it word for word', async ({ type, write, compared }) => {
  const bench = openWorkbench();
  const texts = fc.sample(body, { seed: 7, numRuns: 150 });
  const report = await bench.build(Object.fromEntries(texts.map((text, n) => [`${n}.${type}`, write(text)])));
  expect(report).toMatchObject({ built: texts.length, failed: [] });
  expect(report.claims).toBeGreaterThan(texts.length);

  const documents = await bench.graph.listDocuments();
  const files = new Map(documents.map(({ id, origin }) => [id, compared(readFileSync(origin, 'utf8'))]));
  const passages = new Map((await bench.passages()).map((passage) => [passage.id, passage]));
  for (const { documentId, text } of passages.values()) {
    for (const { start, end } of splitQuotable(text)) {
      expect(files.get(documentId)).toContain(compared(text.slice(start, end)));
    }
  }
  for (const { documentId, passageId = '', span, quote } of await bench.claims()) {
    expect(files.get(documentId)).toContain(compared(quote));
    expect(passages.get(passageId)?.text.slice(span?.start, span?.end)).toBe(quote);
  }
});
