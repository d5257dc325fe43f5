import { fileURLToPath } from 'node:url';

export const benchFolder = fileURLToPath(new URL('..', import.meta.url));

/** What is measured beside the timed work. */
export const CHECKS = ['sizes', 'leaks', 'dev-start'];

export const PEERS = ['assistant-ui', 'assistant-ui-virtual', 'copilotkit', 'mui-x-chat'];
export const CONTENDERS = ['floor', 'toolcards', ...PEERS];

/**
 * @typedef {object} Work
 * @property {string} title
 * @property {string} scenario its name in page/scenarios/ or page/own/
 * @property {number} size
 * @property {number} warmUp the size of the untimed run before it
 * @property {string[]} by the contenders that run it
 * @property {number} [piecesPerFrame]
 * @property {boolean} [opens] whether it is timed until the page is idle, and its longest task is recorded
 */

const ALONE = ['toolcards'];
const CHATS = ['toolcards', ...PEERS];
const CARDS = CONTENDERS.filter((name) => name !== 'assistant-ui-virtual');

// Both chats warm up on enough turns to hold a table and a code block.
const answer = { scenario: 'streamAnswer', warmUp: 14 };
const savedChat = { scenario: 'openChat', warmUp: 30, opens: true };
const cardList = { size: 1000, warmUp: 10, by: CARDS };
const log = { scenario: 'logOutput', warmUp: 100, by: ALONE };
const result = { size: 1e6, warmUp: 5000, by: CARDS };
const args = { scenario: 'streamArguments', warmUp: 1000 };
const fastArgs = { ...args, piecesPerFrame: 250, by: ALONE };

/** @param {string} id @param {string} scenario @param {string} name @returns {Record<string, Work>} */
function block(id, scenario, name) {
  const shared = { scenario, warmUp: 2000, by: ALONE };
  return {
    [`${id}-small`]: { title: `A streamed piece at the end of a 5 kB ${name}`, size: 5000, ...shared },
    [`${id}-large`]: { title: `A streamed piece at the end of a 50 kB ${name}`, size: 50_000, ...shared },
  };
}

/**
 * A view at its full size and at a hundredth of it.
 * @param {string} id @param {string} scenario @param {number} size @param {(size: number) => string} name
 * @returns {Record<string, Work>}
 */
function view(id, scenario, size, name) {
  const shared = { scenario, warmUp: size / 200, by: ALONE, opens: true };
  return {
    [`${id}-small`]: { title: `Open ${name(size / 100)}`, size: size / 100, ...shared },
    [`${id}-large`]: { title: `Open ${name(size)}`, size, ...shared },
  };
}

/** @param {number} value */
const number = (value) => value.toLocaleString('en');

/** An id that ends in `-large` is compared with the one that ends in `-small`. @type {Record<string, Work>} */
export const WORK = {
  'piece-small': { title: 'A streamed piece after 200 messages', ...answer, size: 200, by: CHATS },
  'piece-large': { title: 'A streamed piece after 2,000 messages', ...answer, size: 2000, by: CHATS },
  'saved-small': { title: 'Open a saved chat of 1,000 cards', ...savedChat, size: 1000, by: CHATS },
  'saved-large': { title: 'Open a saved chat of 10,000 cards', ...savedChat, size: 10_000, by: CHATS },
  ...block('md-table', 'streamTable', 'table'),
  ...block('md-list', 'streamList', 'list'),
  ...block('md-paragraph', 'streamParagraph', 'paragraph'),
  ...block('md-code', 'streamCode', 'code block'),
  mount: { title: 'Mount 1,000 closed cards in a plain list', scenario: 'mount', ...cardList },
  change: { title: 'Change one call among 1,000', scenario: 'change', ...cardList },
  'log-small': { title: 'A piece of output at line 100 of a log', ...log, size: 100 },
  'log-large': { title: 'A piece of output at line 100,000 of a log', ...log, size: 100_000 },
  ...view('diff', 'openDiff', 20_000, (lines) => `a diff of two texts of ${number(lines)} lines`),
  ...view('patch', 'openPatch', 20_000, (lines) => `a patch of ${number(lines)} lines`),
  ...view('code', 'openCode', 1e6, (bytes) =>
    bytes < 1e6 ? `${bytes / 1000} kB of code` : `${bytes / 1e6} MB of code`,
  ),
  ...view('table', 'openTable', 100_000, (rows) => `a table of ${number(rows)} rows`),
  'rows-small': { title: 'Open a 1 MB result of rows', scenario: 'openRows', ...result },
  'rows-large': {
    title: 'Open a 10 MB result of rows',
    scenario: 'openRows',
    ...result,
    size: 1e7,
    by: ALONE,
  },
  text: { title: 'Open a 1 MB result of text', scenario: 'openText', ...result },
  args: { title: 'Stream 100 kB of arguments', ...args, size: 1e5, piecesPerFrame: 50, by: CARDS },
  'fast-args-small': { title: 'Stream 100 kB of arguments at speed', ...fastArgs, size: 1e5 },
  'fast-args-large': { title: 'Stream 1 MB of arguments at speed', ...fastArgs, size: 1e6 },
};
