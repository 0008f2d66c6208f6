import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type AnswerNode, answerTree } from '../../../bots/widget/text/answer-tree.js';

function outline(nodes: AnswerNode[]): string {
  return nodes
    .map((node) => {
      if (typeof node === 'string') return node;
      return 'citation' in node
        ? `${node.lead}#${node.citation}${node.tail}`
        : `${node.note ? 'note' : node.tag}{${outline(node.children)}}`;
    })
    .join('');
}

const draw = (answer: string) => outline(answerTree(answer, [1, 2]));

describe('answerTree', () => {
  it.each([
    ['Scale [1][2].', 'p{Scale #1#2.}'],
    ['Scale [1, 2].', 'p{Scale #1#2.}'],
    ['- **Psoriasis [1]**\n- Tinea [2]', 'ul{li{strong{Psoriasis #1}}li{Tinea #2}}'],
    ['[1]: not-a-definition', 'p{#1: not-a-definition}'],
  ])('finds the citations in %j', (answer, expected) => {
    expect(draw(answer)).toBe(expected);
  });

  it('keeps a citation with the word before it', () => {
    expect(answerTree('Fine scale [1].', [1])).toEqual([
      { tag: 'p', children: ['Fine ', { lead: 'scale ', citation: 1, tail: '.' }] },
    ]);
  });

  it('leaves unknown, escaped and quoted numbers as text', () => {
    expect(draw('[3] [1, 3] \\[1\\] `[2]`')).toBe('p{[3] [1, 3] [1] code{[2]}}');
  });

  it.each([
    '<img src=x onerror=alert(1)>',
    '<script>alert(1)</script>',
    '[click](javascript:alert(1))',
    '[click](https://example.org)',
    '![x](https://example.org/pixel.png)',
    '<https://example.org>',
    'https://example.org',
  ])('keeps %s as plain text', (hostile) => {
    expect(answerTree(hostile, [1])).toEqual([{ tag: 'p', children: [hostile] }]);
  });

  it('makes notes only of paragraphs that are wholly italic', () => {
    expect(draw('*Tinea* or *Candida*\n\n_One._\n*Two.*')).toBe(
      'p{em{Tinea} or em{Candida}}note{em{One.}br{}em{Two.}}',
    );
  });

  it('keeps headings below the heading of the reply', () => {
    expect(draw('# One\n\n##### Five')).toBe('h3{One}h3{Five}');
  });

  it('keeps the number that a list starts at', () => {
    expect(answerTree('3. Third', [])).toMatchObject([{ tag: 'ol', start: 3 }]);
  });

  it('yields only inert tags and known citations, whatever the text', () => {
    const pieces = '[1] [9] [ ] ( ) ! < > <a <svg/onload=x> * _ ` ``` ~~ # | - 1. \\ &lt; http://a.b javascript:x';
    const text = fc.array(fc.constantFrom(...pieces.split(' '), ' ', '\n', '\n\n'), { maxLength: 40 });
    const check = (node: AnswerNode): void => {
      if (typeof node === 'string') return;
      if ('citation' in node) {
        expect(node.citation).toBe(1);
        return;
      }
      expect(node.tag).toMatch(/^(p|em|strong|s|[uo]l|li|h3|[bh]r|code|pre|blockquote|table|thead|tbody|t[rhd])$/);
      expect(['tag', 'children', 'start', 'note']).toEqual(expect.arrayContaining(Object.keys(node)));
      node.children.forEach(check);
    };
    fc.assert(
      fc.property(text, (parts) => answerTree(parts.join(''), [1]).forEach(check)),
      { seed: 7, numRuns: 500 },
    );
  });
});
