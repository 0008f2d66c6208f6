import { expect, it } from 'vitest';
import { openApiDocument } from '../../bots/http/openapi.js';

const document = openApiDocument();

it('matches docs/openapi.json, which `npx vitest run openapi -u` rewrites', async () => {
  await expect(`${JSON.stringify(document, null, 2)}\n`).toMatchFileSnapshot('../../docs/openapi.json');
});

it('refers to each of its schemas, and to no other', () => {
  const used = [...JSON.stringify(document).matchAll(/"\$ref":"(.*?)"/g)].map((match) => match[1]);
  const defined = Object.keys(document.components.schemas).map((name) => `#/components/schemas/${name}`);
  expect(new Set(used)).toEqual(new Set(defined));
});
