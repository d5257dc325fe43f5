import { z } from 'zod';
import type { Prompt } from '../../support/strict-provider';

export const TABLE = z.object({ table: z.string() });

/** The model and the tools behind a framework. It records what the model read and which tools ran. */
export class Backend {
  readonly ran: string[] = [];
  /** What a tool that asked a question was resumed with. */
  readonly answers: unknown[] = [];
  readonly prompts: (Prompt & { system: string })[] = [];
  #callCount = 0;

  readonly tools = {
    count_rows: ({ table }) => this.#run(`count_rows ${table}`, '42 rows'),
    drop_table: ({ table }) => this.#run(`drop_table ${table}`, `Dropped ${table}`),
    back_up: ({ table }) => {
      this.ran.push(`back_up ${table}`);
      throw new Error('The disk is full');
    },
  };

  /** The model obeys a message such as "Call drop_table users, drop_table orders", and answers any other. */
  reply(prompt: Prompt, system: string) {
    this.prompts.push({ ...prompt, system });
    const last = prompt.messages.at(-1);
    if (last?.role !== 'user') return { text: 'I have the result.', calls: [] };
    if (!last.text.startsWith('Call ')) return { text: `You said: ${last.text}`, calls: [] };
    const calls = [...last.text.matchAll(/(\w+_\w+) (\w+)/g)].map(([, name, table]) => ({
      id: `call_${++this.#callCount}`,
      name,
      input: { table },
    }));
    return { text: '', calls };
  }

  #run(entry: string, result: string) {
    this.ran.push(entry);
    return result;
  }
}
