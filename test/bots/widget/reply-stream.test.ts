import { describe, expect, it } from 'vitest';
import { readReplyStream } from '../../../bots/widget/client/reply-stream.js';
import { sampleReply } from './sample-reply.js';

const event = (name: string, data: unknown) => `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;
const step = { step: 'survey', text: 'Searching' };

function stream(text: string, { size = 1024, end = 'close' } = {}): ReadableStream<Uint8Array> {
  const bytes = new TextEncoder().encode(text);
  let at = 0;
  return new ReadableStream({
    pull(controller) {
      if (at < bytes.length) controller.enqueue(bytes.slice(at, at + size));
      else if (end === 'close') controller.close();
      else if (end === 'break') controller.error(new TypeError('network error'));
      at += size;
    },
  });
}

const read = (body: ReadableStream<Uint8Array>) => readReplyStream(body, () => {});

describe('readReplyStream', () => {
  it.each([1, 7, 4096])('reads progress and the reply from chunks of %i bytes', async (size) => {
    const seen: unknown[] = [];
    const text = `: keep-alive\n\n${event('progress', step)}${event('other', 1)}${event('reply', sampleReply())}`;
    expect(await readReplyStream(stream(text, { size }), (progress) => seen.push(progress))).toEqual(sampleReply());
    expect(seen).toEqual([step]);
  });

  it('does not wait for the stream to close after the reply', async () => {
    expect(await read(stream(event('reply', sampleReply()), { end: 'never' }))).toEqual(sampleReply());
  });

  it('passes over a progress event that it cannot read', async () => {
    expect(await read(stream(`event: progress\ndata: {\n\n${event('reply', sampleReply())}`))).toEqual(sampleReply());
  });

  it('fails with the code and detail of an error event', async () => {
    const body = stream(event('error', { status: 422, code: 'broken-image', detail: 'The photo is damaged.' }));
    await expect(read(body)).rejects.toMatchObject({ code: 'broken-image', message: 'The photo is damaged.' });
  });

  it.each([
    ['is empty', '', 'close'],
    ['ends after progress', event('progress', step), 'close'],
    ['ends inside the reply', event('reply', sampleReply()).slice(0, -20), 'close'],
    ['breaks', event('progress', step), 'break'],
  ])('fails when the stream %s', async (_, text, end) => {
    await expect(read(stream(text, { end }))).rejects.toMatchObject({ code: 'interrupted' });
  });

  it.each(['<html>', 'null', '{}'])('refuses %s as a reply', async (data) => {
    await expect(read(stream(`event: reply\ndata: ${data}\n\n`))).rejects.toMatchObject({ code: 'unreadable' });
  });
});
