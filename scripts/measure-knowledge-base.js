// Indexes 10,000 generated pages with the built package. Run `npm run build` first.
import { availableParallelism } from 'node:os';
import MiniSearch from 'minisearch';
import { createKnowledgeBase } from 'toolcards/server';

const PAGES = 10_000;
const VOCABULARY = 30_000;
const QUERIES = 50;

let seed = 1;
const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
/** @template T @param {number} length @param {(index: number) => T} make */
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

const vocabulary = times(VOCABULARY, () =>
  times(3 + Math.floor(random() * 7), () => String.fromCharCode(97 + random() * 26)).join(''),
);
/** A few words are common and most are rare, as in prose. @param {number} count */
const words = (count) => times(count, () => vocabulary[Math.floor(VOCABULARY ** random()) - 1]).join(' ');

const pages = times(PAGES, (id) => ({
  id,
  title: words(3),
  url: `https://example.com/${id}`,
  content: times(5, () => `## ${words(3)}\n\n${words(30)}.\n\n${words(30)}.\n`).join('\n'),
}));

/** @param {() => unknown} work @returns {Promise<{ wall: number, cpu: number }>} in milliseconds */
async function time(work) {
  const start = performance.now();
  const usage = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(usage);
  return { wall: performance.now() - start, cpu: (user + system) / 1000 };
}

const bare = await time(() => new MiniSearch({ fields: ['title', 'content'] }).addAll(pages));
const knowledgeBase = createKnowledgeBase(pages);
const indexing = await time(() => knowledgeBase.search(''));
const searching = await time(async () => {
  for (const query of times(QUERIES, () => words(3))) await knowledgeBase.search(query);
});

const megabytes = pages.reduce((sum, { content }) => sum + content.length, 0) / 2 ** 20;
const seconds = (/** @type {number} */ ms) => `${(ms / 1000).toFixed(1)} s`;
console.log(`${PAGES} pages, ${megabytes.toFixed(0)} MB, Node ${process.version}, ${availableParallelism()} cores
Indexing: ${seconds(indexing.wall)} (${seconds(indexing.cpu)} of CPU)
That is ${(indexing.cpu / bare.cpu).toFixed(1)} times the CPU of MiniSearch alone on the unsplit pages
A search: ${(searching.wall / QUERIES).toFixed(0)} ms on average (${(searching.cpu / QUERIES).toFixed(0)} ms of CPU)
Peak memory of this process: ${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`);
