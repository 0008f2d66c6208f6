import { z } from 'zod';
import { parseJson, type WireCall } from './openai-completion.js';

const writtenCall = z.object({
  name: z.string(),
  arguments: z.unknown().optional(),
  parameters: z.unknown().optional(),
});

/** Separates an answer from the reasoning and tool calls that a server with no parser for the model leaves in it. */
export function splitMarkup(content: string): { text: string; calls: WireCall[] } {
  const calls: WireCall[] = [];
  const text = content
    .replace(/<think>.*?(<\/think>|$)/gs, '')
    // Some chat templates open the block in the prompt, so only its end is seen.
    .replace(/^.*<\/think>/s, '')
    .replace(/<tool_call>(.*?)(?:<\/tool_call>|(?=<tool_call>)|$)/gs, (_block, inside: string) => {
      const call = readCall(inside);
      if (call) calls.push({ id: '', function: call });
      return '';
    })
    .replaceAll('</tool_call>', '');
  return { text: text.trim(), calls };
}

function readCall(inside: string): WireCall['function'] | undefined {
  const call = writtenCall.safeParse(parseJson(inside)).data;
  if (call) return { name: call.name, arguments: call.arguments ?? call.parameters };
  // With a name it can be answered as a broken call, which tells the model what went wrong.
  const name = /(?:"name"\s*:\s*"|<function=)([\w-]+)/.exec(inside)?.[1];
  return name === undefined ? undefined : { name, arguments: '{' };
}
