import { join } from 'node:path';
import { readPicture } from '../adapters/images/read-picture.js';
import { openSqliteConversationStore } from '../adapters/stores/sqlite/conversation-store.js';
import { createAgent } from '../agent/agent.js';
import { emptyCaseMemory } from '../agent/case/case-memory.js';
import { type Config, switchOffTracing } from './config.js';
import { createConversationService } from './conversations/service.js';
import { openKnowledgeBase } from './knowledge-base.js';
import type { Reporter } from './reporter.js';

export type Curbside = Awaited<ReturnType<typeof openCurbside>>;

/** The whole product, short of its channels. This and `knowledge-base.ts` are where adapters are built. */
export async function openCurbside(config: Config, reporter: Reporter) {
  switchOffTracing(process.env);
  const model =
    config.model && (await import('../adapters/models/openai-chat-model.js')).createOpenAiChatModel(config.model);
  const knowledge = await openKnowledgeBase(config, reporter);
  const store = openSqliteConversationStore(join(config.dataDir, 'conversations.db'));
  const agent = createAgent({ ...knowledge, model });
  return {
    knowledge,
    model,
    agent,
    conversations: createConversationService({ agent, store, readPicture, vocabulary: knowledge.vocabulary }),
    /** Takes a turn that is not stored, so that the first real one finds the profiles loaded and the rules compiled. */
    async warmUp(): Promise<void> {
      // A chat model would be sent the turn, and its own time hides the gain.
      if (model) return;
      const message = { text: 'An itchy rash on the arm', photos: [], answers: [], options: [] };
      const turn = { number: 1, message, memory: emptyCaseMemory(), loadPhoto: async () => undefined };
      // Whatever fails here fails again in a real turn, which reports it.
      await agent.consult({ ...turn, audience: 'clinician' }).catch(() => {});
    },
    async close() {
      await Promise.all([store.close(), knowledge.close()]);
    },
  };
}
