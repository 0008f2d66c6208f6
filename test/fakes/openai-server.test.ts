import { expect, it, onTestFinished } from 'vitest';
import { type OpenAiServerOptions, startOpenAiServer } from './openai-server.js';

const user = { role: 'user', content: 'Hello' };
const result = { role: 'tool', tool_call_id: 'a', content: 'found' };
const calling = (name = 'search', args = '{}') => ({
  role: 'assistant',
  tool_calls: [{ id: 'a', type: 'function', function: { name, arguments: args } }],
});
const image = (url = 'data:image/jpeg;base64,/9j/4AAQ') => [{ type: 'image_url', image_url: { url } }];

it.each<[RegExp, object, OpenAiServerOptions?]>([
  [/no tool message/, { messages: [user, calling()] }],
  [/no tool message/, { messages: [user, calling(), user, result] }],
  [/unknown tool_call_id/, { messages: [user, result] }],
  [/duplicate/, { messages: [user, calling(), result, calling(), result] }],
  [/not allowed in a tool message/, { messages: [user, calling(), { ...result, content: image() }] }],
  [/follows a tool message/, { messages: [user, calling(), result, user] }],
  [/not a JSON object/, { messages: [user, calling('search', '{"q'), result] }],
  [/invalid name/, { messages: [user, calling('a.b'), result] }],
  [/invalid name/, { tools: [{ type: 'function', function: { name: 'a b' } }] }],
  [/JPEG or PNG/, { messages: [{ ...user, content: image('photo.jpg') }] }],
  [/JPEG or PNG/, { messages: [{ ...user, content: image('data:image/jpeg;base64,AAAAAAAA') }] }],
  [/empty array/, { tools: [] }],
  [/only allowed with tools/, { tool_choice: 'required' }],
  [/context size/, {}, { contextTokens: 4 }],
  [/API key/, {}, { apiKey: 'k' }],
  [/image input/, { messages: [{ ...user, content: image() }] }, { vision: false }],
  [/thought_signature/, { messages: [user, calling(), result] }, { geminiSignatures: true }],
])('the OpenAI stand-in refuses and records: %s', async (reason, fields, options) => {
  const server = await startOpenAiServer(() => ({ text: 'Accepted' }), options);
  onTestFinished(server.close);
  const body = JSON.stringify({ model: 'test', messages: [user], ...fields });
  const response = await fetch(`${server.url}/chat/completions`, { method: 'POST', body });
  expect(response.ok).toBe(false);
  expect(server.refusals).toEqual([expect.stringMatching(reason)]);
});
