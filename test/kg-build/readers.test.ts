import { describe, expect, it } from 'vitest';
import { decodeText } from '../../kg-build/readers/decode-text.js';
import { readerFor } from '../../kg-build/readers/readers.js';
import { medquad } from './workbench.js';

async function read(name: string, text: string) {
  const document = await readerFor(name)?.read(Buffer.from(text), 'file name');
  const sections = document?.sections.filter(({ text }) => text.trim());
  return { ...document, outline: sections?.map(({ headings, text }) => [headings.join('/'), text.trim()]) };
}

describe('decodeText', () => {
  const text = 'Sézary\nsyndrome';
  it.each([
    ['UTF-8 with a mark and CRLF', Buffer.from('\uFEFFSézary\r\nsyndrome')],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16 without a mark', Buffer.from(text, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(text, 'latin1')],
  ])('reads %s', async (_, file) => expect(await decodeText(file)).toBe(text));
});

describe('Markdown', () => {
  it('reads front matter in any case, and passes unknown keys', async () => {
    const front =
      '---\nTitle: Orf\nnames: sheep sore, scabby mouth\nKind: Protocol\nAudience: Clinician\ntags: [x]\n---\nText.';
    expect(await read('a.md', front)).toMatchObject({
      title: 'Orf',
      names: ['sheep sore', 'scabby mouth'],
      kind: 'protocol',
      audience: 'clinician',
      outline: [['', 'Text.']],
    });
  });

  it('nests setext and ATX headings under a sole title', async () => {
    const text = 'Orf\n===\n\nOne.\n\nTreatment\n---------\n\n### *Adults*\n\nTwo.\n\n## Outlook\n\nThree.';
    expect(await read('a.MD', text)).toMatchObject({
      title: 'Orf',
      outline: [
        ['', 'One.'],
        ['Treatment/Adults', 'Two.'],
        ['Outlook', 'Three.'],
      ],
    });
  });

  it('takes several top-level headings as sections', async () => {
    expect(await read('a.md', '# Orf\nOne.\n# Pox\nTwo.')).toMatchObject({
      title: 'file name',
      outline: [
        ['Orf', 'One.'],
        ['Pox', 'Two.'],
      ],
    });
  });

  it('keeps lists and tables as typed, and leaves out comments and code', async () => {
    const kept = 'Do not use:\n- steroids\n\n| a | b |\n|---|---|\n| 1 | 2 |';
    expect((await read('a.md', `${kept}\n\n<!-- draft -->\n\n\`\`\`\n# code\n\`\`\`\nEnd.`)).outline).toEqual([
      ['', kept],
      ['', 'End.'],
    ]);
  });
});

describe('plain text', () => {
  it('finds a title and headings, but takes no lead-in for one', async () => {
    const text = 'Orf\n\nOne.\n\nSYMPTOMS\nTwo.\n\nTreatment:\nThree.\n\nDo not use:\n\n- steroids';
    expect(await read('a.txt', text)).toMatchObject({
      title: 'Orf',
      outline: [
        ['', 'One.'],
        ['SYMPTOMS', 'Two.'],
        ['Treatment', 'Three.\n\nDo not use:\n\n- steroids'],
      ],
    });
  });

  it('keeps short lines with no text under them as text', async () => {
    expect((await read('a.txt', 'Orf\n\nSymptoms\n\nItchy papules\n\nFever')).outline).toEqual([
      ['Symptoms', 'Itchy papules\n\nFever'],
    ]);
  });

  it('takes no wrapped first line for a title', async () => {
    expect(await read('a.txt', 'Orf is an infection that\ncomes from sheep.')).toMatchObject({ title: 'file name' });
  });
});

describe('MedQuAD', () => {
  it('makes a section of each answer, with entities decoded and lists of links dropped', async () => {
    const answers = {
      symptoms: 'Itch &amp; pain &#8211; mild.',
      treatment: 'Rest. These resources address the care of orf: a link',
    };
    expect(await read('a.xml', medquad('Orf', answers, ['Sheep sore']))).toMatchObject({
      title: 'Orf',
      looseNames: ['Sheep sore'],
      url: 'https://example.org/a',
      outline: [
        ['Symptoms', 'Itch & pain – mild.'],
        ['Treatment', 'Rest.'],
      ],
    });
  });
});

it.each([
  ['a.md', ' \n', /empty/],
  ['a.txt', 'PK\x03\x04', /binary/],
  ['a.md', '---\ntitle: [x\n---\nText.', /not valid YAML/],
  ['a.md', '---\naudience: doctors\n---\nText.', /`audience` must be clinician or patient/],
  ['a.md', '---\naudience: clinician\n\nText.', /not closed/],
  ['a.xml', '<Document>\n<QAPairs></Document>', /not well-formed XML \(line 2\)/],
  ['a.xml', '<html><p>Hello</p></html>', /not MedQuAD/],
])('refuses %s holding %j, and says why', async (name, text, cause) => {
  await expect(read(name, text)).rejects.toMatchObject({
    code: 'invalid-source',
    message: expect.stringMatching(cause),
  });
});
