import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bundleStyles } from '../../../scripts/lib/bundle-styles.js';
import { measureSize } from '../../../scripts/lib/measure-size.js';
import { benchFolder } from './plan.js';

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

/** Gzipped bytes, by part and contender. @param {string[]} contenders */
export async function measureSizes(contenders) {
  /** @type {Record<string, Record<string, { upFront: number, onDemand: number }>>} */
  const sizes = {};
  for (const [part, byContender] of Object.entries(IMPORTS)) {
    sizes[part] = {};
    for (const [name, imports] of Object.entries(byContender)) {
      if (!contenders.includes(name)) continue;
      const { upFront, onDemand } = await measureSize(imports);
      sizes[part][name] = { upFront, onDemand };
    }
  }
  sizes.styles = { toolcards: { upFront: gzipSync(bundleStyles(), { level: 9 }).length, onDemand: 0 } };
  return sizes;
}
