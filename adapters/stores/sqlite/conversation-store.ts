import { caseMemorySchema } from '../../../agent/case/case-memory.js';
import type { Conversation, ConversationStore, StoredTurn } from '../../../agent/conversation-store.js';
import { CurbsideError } from '../../../graph/error.js';
import { openDatabase } from './database.js';

/** The formats of `conversations.db`. Photos are in it too, so that a turn and its photos are one transaction. */
const MIGRATIONS = [
  `
  CREATE TABLE conversations (
    id TEXT PRIMARY KEY, audience TEXT NOT NULL, turns INTEGER NOT NULL, memory TEXT NOT NULL, created_at TEXT NOT NULL
  );
  CREATE TABLE turns (
    conversation_id TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE, turn INTEGER NOT NULL,
    record TEXT NOT NULL, created_at TEXT NOT NULL, PRIMARY KEY (conversation_id, turn)
  );
  CREATE TABLE photos (
    conversation_id TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE, id TEXT NOT NULL, jpeg BLOB NOT NULL,
    PRIMARY KEY (conversation_id, id)
  );
  `,
];

export function openSqliteConversationStore(path: string): ConversationStore {
  const db = openDatabase(path, MIGRATIONS);
  db.run('PRAGMA secure_delete = ON');
  const read = (id: string) =>
    db.all<Omit<Conversation, 'memory'> & { memory: string }>(
      'SELECT id, audience, turns, memory FROM conversations WHERE id = :id',
      { id },
    )[0];

  return {
    async get(id) {
      const row = read(id);
      return row && { ...row, memory: caseMemorySchema.parse(JSON.parse(row.memory)) };
    },

    listTurns: async (id) =>
      db
        .all<{ record: string }>('SELECT record FROM turns WHERE conversation_id = :id ORDER BY turn', { id })
        .map(({ record }) => JSON.parse(record) as StoredTurn),

    append: async ({ id, audience, turns, memory }, turn, photos) =>
      db.transaction(() => {
        if ((read(id)?.turns ?? 0) !== turn.turn - 1) {
          throw new CurbsideError(
            'turn-conflict',
            'Another message in this conversation was answered first. Send yours again.',
            { retryable: true },
          );
        }
        const now = new Date().toISOString();
        db.run(
          `INSERT INTO conversations VALUES (:id, :audience, :turns, :memory, :now)
           ON CONFLICT DO UPDATE SET turns = excluded.turns, memory = excluded.memory`,
          { id, audience, turns, memory: JSON.stringify(memory), now },
        );
        db.run('INSERT INTO turns VALUES (:id, :turn, :record, :now)', {
          id,
          turn: turn.turn,
          record: JSON.stringify(turn),
          now,
        });
        for (const photo of photos) {
          db.run('INSERT OR IGNORE INTO photos VALUES (:id, :photoId, :jpeg)', {
            id,
            photoId: photo.id,
            jpeg: Buffer.from(photo.jpeg),
          });
        }
      }),

    async getPhoto(conversationId, id) {
      const sql = 'SELECT jpeg FROM photos WHERE conversation_id = :conversationId AND id = :id';
      const [row] = db.all<{ jpeg: ArrayBuffer }>(sql, { conversationId, id });
      return row && new Uint8Array(row.jpeg);
    },

    close: async () => db.close(),
  };
}
