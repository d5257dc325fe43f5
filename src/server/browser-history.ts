import { isToolUIPart, safeValidateUIMessages, type UIMessage } from 'ai';
import { isRecord, isSameJson } from '../core/values/json';
import { createFileReader, type FileRules } from './browser-files';
import { Refusal } from './refusal';

type Part = UIMessage['parts'][number];

const INERT_PART = /^(text|reasoning|file|custom|step-start|source-.+|data-.+)$/;
const METADATA_KEYS = ['providerMetadata', 'callProviderMetadata', 'resultProviderMetadata'];

/**
 * Checks the history that a browser sent. Anyone can forge one, so only what a real chat could hold is kept.
 */
export async function readHistory(messages: unknown, fileRules: FileRules): Promise<UIMessage[]> {
  if (!Array.isArray(messages) || messages.length === 0) {
    throw new Refusal('`messages` must be an array of at least one message.');
  }
  const checked = await safeValidateUIMessages({ messages });
  if (!checked.success) throw new Refusal(describeFault(checked.error));

  const latest = checked.data.findLastIndex(({ role }) => role === 'user');
  const history = checked.data.map(async ({ id, role, parts }, index) => {
    if (role === 'system') {
      throw new Refusal(`\`messages.${index}\` is a system message. Send \`instructions\` instead.`);
    }
    const path = `messages.${index}`;
    const readFile = createFileReader(fileRules, index === latest);
    const read = parts.map(async (part, at) => {
      const partPath = `${path}.parts.${at}`;
      return readPart(part.type === 'file' ? await readFile(part, partPath) : part, partPath);
    });
    return { id, role, parts: withoutRepeatedDecisions(await Promise.all(read), path) };
  });
  return Promise.all(history);
}

/** Early versions of ai 6 and 7 run a call once for each copy of its approval. */
function withoutRepeatedDecisions(parts: Part[], path: string): Part[] {
  const decisions = new Map<string, Part>();
  return parts.filter((part) => {
    if (!isToolUIPart(part) || part.state !== 'approval-responded') return true;
    const first = decisions.get(part.approval.id);
    if (first && !isSameJson(first, part)) {
      throw new Refusal(`\`${path}\` holds two different answers to one approval request.`);
    }
    decisions.set(part.approval.id, part);
    return !first;
  });
}

/** Says briefly what is wrong with a history. The SDK's own message would quote all of it. */
function describeFault({ cause }: Error): string {
  const issue: unknown = isRecord(cause) && Array.isArray(cause.issues) ? cause.issues[0] : undefined;
  if (!isRecord(issue) || !Array.isArray(issue.path)) return '`messages` must hold AI SDK UI messages.';
  const fault = issue.code === 'invalid_union' ? 'unknown type, or a wrong or missing field' : issue.message;
  return `\`${['messages', ...issue.path].join('.')}\` is not valid: ${String(fault)}.`;
}

/** A picture that the model drew while it reasoned, in ai 7. One with an address would make the provider fetch it. */
function isInlineReasoningFile({ type, url }: { type: string; url?: string }): boolean {
  return type === 'reasoning-file' && !!url?.startsWith('data:');
}

function readPart(part: Part, path: string): Part {
  if (isToolUIPart(part)) {
    // A provider finishes a call of its own in a later request, once it has the browser's results.
    const isOpen = part.state === 'input-available' && !part.providerExecuted;
    if (isOpen || part.state === 'approval-requested') {
      throw new Refusal(`\`${path}\` is a tool call with no result or decision.`);
    }
  } else if (!INERT_PART.test(part.type) && !isInlineReasoningFile(part)) {
    throw new Refusal(`\`${path}\` is a ${part.type} part, which this route does not take.`);
  }
  return Object.fromEntries(
    Object.entries(part).map(([key, value]: [string, unknown]) => {
      if (!METADATA_KEYS.includes(key) || !isRecord(value)) return [key, value];
      // OpenAI-compatible providers merge this field into the message that they send, so a browser could use
      // it to replace `role` or `content`.
      const { openaiCompatible: _overrides, ...metadata } = value;
      return [key, metadata];
    }),
  ) as Part;
}
