import type { JsonSchema, ToolDefinition } from './tool';

export interface AskUserArgs {
  question: string;
  choices?: { label: string; description?: string }[];
  multiple?: boolean;
}

export type AskUserResult = { answer: string | string[] } | { skipped: true };

const PARAMETERS: JsonSchema = {
  type: 'object',
  properties: {
    question: { type: 'string', minLength: 1, description: 'One short question, in the user’s language.' },
    choices: {
      type: 'array',
      maxItems: 20,
      description: 'The answers to choose from. The user can always type another, so add no "Other".',
      items: {
        type: 'object',
        properties: {
          label: { type: 'string', minLength: 1 },
          description: { type: 'string', description: 'One line that helps the user to choose.' },
        },
        required: ['label'],
      },
    },
    multiple: { type: 'boolean', description: 'Whether the user may pick several of the choices.' },
  },
  required: ['question'],
};

const OWN_ANSWER: JsonSchema = { type: 'string', minLength: 1 };

/** A tool, `ask_user`, with which the model asks the person a question. Spread it to change a field. */
export function askUserTool(): ToolDefinition<unknown, AskUserArgs, AskUserResult> & { icon: 'question' } {
  return {
    name: 'ask_user',
    displayName: 'Question',
    icon: 'question',
    description:
      'Asks the user a question and waits for the answer. Use it when you cannot go on without their choice ' +
      'or a fact that only they know. Never ask for a password or another secret. The user may skip the question.',
    parameters: PARAMETERS,
    readOnly: true,
    summary: ({ question }) => question,
    async execute(args, _context, { ask }) {
      const answer = await ask({ message: args.question, schema: answerSchema(args) });
      return answer === undefined ? { skipped: true } : { answer: answer as string | string[] };
    },
  };
}

function answerSchema({ choices = [], multiple }: AskUserArgs): JsonSchema {
  if (choices.length === 0) return OWN_ANSWER;
  const byLabel = new Map(
    choices.map(({ label, description }) => [label, { const: label, title: label, description }]),
  );
  const choice = { type: 'string', anyOf: [...byLabel.values(), OWN_ANSWER] };
  return multiple ? { type: 'array', items: choice, minItems: 1, uniqueItems: true } : choice;
}
