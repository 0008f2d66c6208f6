import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Reply, replySchema } from '../../agent/reply.js';
import { expectProblem, form, inline, photo, RASH, startTestServer, type TestServer } from './test-server.js';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.discard());

const STREAM = { accept: 'text/event-stream' };
const firstOptions = ({ followUps }: Reply) => followUps.map(({ id, options }) => ({ id, value: options[0]?.value }));
const storedPhoto = async ({ conversationId, images }: Reply, at = 0) =>
  Buffer.from(await (await server.get(`/v1/conversations/${conversationId}/images/${images[at]?.id}`)).arrayBuffer());

describe('a consultation', () => {
  it('gets a cited differential and questions, and continues with their answers', async () => {
    const first = await server.ask({ text: RASH });
    expect(first).toMatchObject({ turn: 1, audience: 'clinician', route: 'slow', policy: 'builtin' });
    expect(first.differential.length).toBeGreaterThan(1);
    const marks = [...first.answer.matchAll(/\[(\d+)\]/g)].map((match) => Number(match[1]));
    expect(marks.length).toBeGreaterThan(0);
    expect(first.citations.map(({ n }) => n)).toEqual(expect.arrayContaining(marks));

    const second = await server.ask({ conversationId: first.conversationId, answers: firstOptions(first) });
    expect(second).toMatchObject({ conversationId: first.conversationId, turn: 2 });
    expect(second.findings.map(({ from }) => from)).toContain('answer');
    expect(second.differential).not.toEqual(first.differential);
  });

  it('takes null for a field that has no value', async () => {
    const empty = { conversationId: null, images: null, answers: null, options: null, audience: null };
    expect((await server.ask({ text: RASH, ...empty })).turn).toBe(1);
  });

  it('chooses among the asker’s options, in JSON and in both multipart forms', async () => {
    const text = 'Well-defined plaques with thick silvery scale on the elbows and knees, and pitted nails.';
    const bodies = [
      { text, options: ['Impetigo', 'Psoriasis'] },
      form(['text', text], ['options', 'Impetigo'], ['options', 'Psoriasis']),
      form(['text', text], ['options', '["Impetigo","Psoriasis"]']),
    ];
    for (const body of bodies) expect((await server.ask(body)).choice).toBe('Psoriasis');
  });

  it('takes photos and answers as multipart', async () => {
    const [now, before] = [await photo().png().toBuffer(), await photo(40, 40).webp().toBuffer()];
    const first = await server.ask(form(['text', RASH], ['images', now], ['prior', before], ['conversationId', '']));
    expect(first.images.map(({ notes }) => notes.length > 0)).toEqual([true, true]);
    const answers = JSON.stringify(firstOptions(first));
    expect((await server.ask(form(['conversationId', first.conversationId], ['answers', answers]))).turn).toBe(2);
  });

  it('streams progress, and then the reply', async () => {
    const response = await server.post({ text: RASH }, STREAM);
    expect(response.headers.get('content-type')).toMatch(/^text\/event-stream/);
    const events: EventSourceMessage[] = [];
    createParser({ onEvent: (event) => events.push(event) }).feed(await response.text());
    expect(events.map(({ event }) => event).join(' ')).toMatch(/^(progress )+reply$/);
    expect(JSON.parse(events[0]?.data ?? '')).toEqual({ step: expect.any(String), text: expect.any(String) });
    expect(replySchema.parse(JSON.parse(events.at(-1)?.data ?? '')).differential).not.toEqual([]);
  });

  it('refuses a bad message with a status, even when a stream was asked for', async () => {
    await expectProblem(await server.post({ text: RASH, conversationId: 'none' }, STREAM), 404, 'unknown-conversation');
  });

  it('sees a red flag that invisible characters split', async () => {
    const { triage } = await server.ask({ text: 'Crushing ch\u200best pa\u00adin spreading to my left arm, sweating' });
    expect(triage.level).toBe('emergency');
  });

  it('gives each of several simultaneous messages a turn of its own, and loses none', async () => {
    const { conversationId } = await server.ask({ text: RASH });
    const texts = ['I have a fever.', 'There are blisters.', 'It is painful.', 'It is on my scalp too.'];
    const replies = await Promise.all(texts.map((text) => server.ask({ conversationId, text })));
    const turns = await server.turns(conversationId);
    expect(turns.map(({ turn }) => turn)).toEqual([1, 2, 3, 4, 5]);
    expect(replies.map(({ turn }) => turns[turn - 1]?.text)).toEqual(texts);
    const known = replies.flatMap(({ findings }) => findings);
    expect(turns.at(-1)?.reply.findings).toEqual(expect.arrayContaining(known));
  });

  it('survives a restart, with its findings, questions and photos', async () => {
    const first = await server.ask({ text: RASH, images: [inline(await photo().jpeg().toBuffer())] });
    const before = await storedPhoto(first);
    await server.stop();
    server = await startTestServer({ CURBSIDE_DATA_DIR: server.config.dataDir });
    expect((await server.turns(first.conversationId))[0]?.reply).toEqual(first);
    expect(await storedPhoto(first)).toEqual(before);
    const second = await server.ask({ conversationId: first.conversationId, answers: firstOptions(first) });
    expect(second.turn).toBe(2);
    expect(second.findings).toEqual(expect.arrayContaining(first.findings));
  });
});

describe('a photo', () => {
  it('is stored upright, and its metadata nowhere', async () => {
    const file = await photo(80, 40)
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { Artist: 'Private Person' } })
      .jpeg()
      .toBuffer();
    expect(file.includes('Private Person')).toBe(true);
    const stored = await sharp(await storedPhoto(await server.ask({ images: [inline(file)] }))).metadata();
    expect([stored.width, stored.height, stored.orientation, stored.exif]).toEqual([40, 80, undefined, undefined]);
    const { dataDir } = server.config;
    expect(readdirSync(dataDir).filter((name) => readFileSync(join(dataDir, name)).includes('Private'))).toEqual([]);
  });

  it('is known by its content, whatever it is called', async () => {
    const heic = readFileSync(new URL('../adapters/images/rotated-p3.heic', import.meta.url));
    const reply = await server.ask({ images: [{ data: `data:image/png;base64,${heic.toString('base64')}` }] });
    expect((await sharp(await storedPhoto(reply)).metadata()).format).toBe('jpeg');
  });

  it('is reachable only through its own conversation', async () => {
    const { images } = await server.ask({ images: [inline(await photo().jpeg().toBuffer())] });
    const { conversationId } = await server.ask({ text: 'Hello' });
    await expectProblem(
      await server.get(`/v1/conversations/${conversationId}/images/${images[0]?.id}`),
      404,
      'not-found',
    );
    await expectProblem(await server.get(`/v1/reference-images/${images[0]?.id}`), 404, 'not-found');
  });
});

it('logs each request, with neither the patient’s words nor the conversation’s id', async () => {
  const text = `Zebedee Quill has this. ${RASH}`;
  const { conversationId } = await server.ask({ text, options: ['Zebedee', 'Scabies'] });
  await server.turns(conversationId);
  const refused = [
    `{"text": ${text}`,
    { text, Zebedee: 1 },
    { text, images: [{ data: text }] },
    { text: text.repeat(900) },
  ];
  for (const body of refused) expect((await server.post(body)).ok).toBe(false);
  await server.get('/v1/Zebedee?text=Zebedee');
  await server.get('/v1/conversations/Zebedee%E0');
  const log = server.logged.join('');
  expect(log).toContain('text-too-long');
  expect(log).not.toMatch(/zebedee|itchy/i);
  expect(log).not.toContain(conversationId);
});
