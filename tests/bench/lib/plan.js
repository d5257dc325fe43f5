import { fileURLToPath } from 'node:url';

export const benchFolder = fileURLToPath(new URL('..', import.meta.url));

/** What is measured beside the timed work. */
export const CHECKS = ['sizes', 'leaks', 'dev-start'];

export const OURS = ['floor', 'toolcards'];
export const PEERS = ['assistant-ui', 'copilotkit', 'mui-x-chat'];
export const CONTENDERS = [...OURS, ...PEERS];

/**
 * @typedef {object} Work
 * @property {string} title
 * @property {string} scenario its name in page/scenarios.ts
 * @property {number} size
 * @property {number} warmUp the size of the untimed run before it
 * @property {number} [piecesPerFrame]
 * @property {boolean} [withoutPeers] whether only toolcards and the floor run it
 */

const cards = { size: 1000, warmUp: 10 };
const result = { size: 1e6, warmUp: 5000 };
const args = { scenario: 'streamArguments', warmUp: 1000 };
const fastArgs = { ...args, piecesPerFrame: 250, withoutPeers: true };
const messages = { scenario: 'converse', warmUp: 6, withoutPeers: true };

/** @type {Record<string, Work>} */
export const WORK = {
  mount: { title: 'Mount 1,000 closed cards', scenario: 'mount', ...cards },
  change: { title: 'Change one call among 1,000', scenario: 'change', ...cards },
  text: {
    title: 'Stream 2 kB of text below 1,000 cards',
    scenario: 'streamText',
    ...cards,
    piecesPerFrame: 5,
    withoutPeers: true,
  },
  open: { title: 'Open a 1 MB result of rows', scenario: 'openRows', ...result },
  'open-text': { title: 'Open a 1 MB result of text', scenario: 'openText', ...result },
  args: { title: 'Stream 100 kB of arguments', ...args, size: 1e5, piecesPerFrame: 50 },
  'open-10x': {
    title: 'Open a 10 MB result of rows',
    scenario: 'openRows',
    ...result,
    size: 1e7,
    withoutPeers: true,
  },
  'mount-10x': {
    title: 'Mount 10,000 closed cards',
    scenario: 'mount',
    ...cards,
    size: 1e4,
    withoutPeers: true,
  },
  'args-1x': { title: 'Stream 100 kB of arguments, faster', ...fastArgs, size: 1e5 },
  'args-10x': { title: 'Stream 1 MB of arguments, faster', ...fastArgs, size: 1e6 },
  messages: { title: 'Exchange 30 messages', ...messages, size: 30 },
  'messages-10x': { title: 'Exchange 300 messages', ...messages, size: 300 },
};
