import { join } from 'node:path';
import { measureSize, measureStyles } from '../../../scripts/lib/measure-size.js';
import { benchFolder } from './plan.js';
import { measureUnasked } from './unasked-code.js';

/** A file that passes a peer's exports on, so that they resolve from this folder. @param {string} name */
const peer = (name) => join(benchFolder, 'sizes', `${name}.js`);

/** The least that each contender needs for a card, and for a card with its runtime. */
const IMPORTS = {
  card: {
    toolcards: { toolcards: ['ToolCallCard'] },
    copilotkit: { [peer('copilotkit')]: ['useDefaultRenderTool'] },
    'mui-x-chat': { [peer('mui-x-chat')]: ['ChatMessageContent'] },
  },
  runtime: {
    toolcards: {
      toolcards: ['ToolCallCard', 'AgentProvider', 'useAgentChat', 'ToolCallView'],
      'toolcards/transports': ['aiSdkTransport'],
    },
    'assistant-ui': {
      [peer('assistant-ui')]: [
        'AssistantRuntimeProvider',
        'useLocalRuntime',
        'ThreadPrimitive',
        'MessagePrimitive',
      ],
    },
    copilotkit: {
      [peer('copilotkit')]: [
        'useDefaultRenderTool',
        'CopilotKitProvider',
        'useAgent',
        'CopilotChatToolCallsView',
      ],
    },
    'mui-x-chat': { [peer('mui-x-chat')]: ['ChatMessageContent', 'ChatProvider', 'useChat'] },
  },
  badge: { toolcards: { toolcards: ['StatusBadge'] } },
};

/**
 * Gzipped bytes, by part and contender.
 * @param {import('playwright').Browser} browser @param {string} origin @param {string} folder for the builds
 * @param {string[]} contenders
 */
export async function measureSizes(browser, origin, folder, contenders) {
  /** @type {Record<string, Record<string, { always: number, onDemand: number }>>} */
  const sizes = {};
  for (const [part, byContender] of Object.entries(IMPORTS)) {
    sizes[part] = {};
    for (const [name, imports] of Object.entries(byContender)) {
      if (!contenders.includes(name)) continue;
      const { upFront, onDemand } = await measureSize(imports);
      const unasked = name === 'toolcards' ? await measureUnasked(browser, origin, folder, part) : 0;
      sizes[part][name] = { always: upFront + unasked, onDemand: Math.max(0, onDemand - unasked) };
    }
  }
  if (contenders.includes('toolcards'))
    sizes.styles = { toolcards: { always: await measureStyles(), onDemand: 0 } };
  return sizes;
}
