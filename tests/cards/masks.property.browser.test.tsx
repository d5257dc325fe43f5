// Guarantee 9 in both directions, from the runtime to the page.
import fc from 'fast-check';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import {
  CodeView,
  DiffView,
  ErrorView,
  ExactText,
  LogView,
  MarkdownView,
  MediaView,
  NoteView,
  TableView,
  ToolCallCard,
  ValueView,
} from 'toolcards';
import 'toolcards/styles.css';
import { afterEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { MASK } from '../../src/core/values/sensitive';
import { callEvent, FINISH, makeTool, setUp, tick } from '../core/harness';
import { atWork } from '../core/run/at-work';

const ANY = { parameters: z.looseObject({}) };
const WITH_KEYS = { ...ANY, sensitive: ['token'] };
const ignore = () => {};
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const keyOf = (options) => fc.constantFrom(...Object.keys(options));

afterEach(() => vi.restoreAllMocks());

/** Draws a card, waits for the views that it loads, and hands its element to `look`. */
async function withCard(element, look) {
  const box = document.body.appendChild(document.createElement('div'));
  const root = createRoot(box);
  const all = (selector) => [...box.querySelectorAll(selector)];
  const press = (selector) => all(selector).forEach((each) => flushSync(() => each.click()));
  try {
    flushSync(() => root.render(element));
    await look({ box, all, press });
  } finally {
    root.unmount();
    box.remove();
  }
}

const addedLines = (text) => `@@ -0,0 +1,${text.split('\n').length} @@\n${text.replace(/^/gm, '+')}\n`;

const randomText = (letters, length) =>
  fc.noBias(fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length }));
const BASE62 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const SECRETS = {
  key: ([a]) => `sk_live_${a}`,
  base64: ([a, b]) => `${a}/${b}+==`,
  password: ([a, b]) => `${a} "&${b}`,
  lines: (parts) => `-----BEGIN KEY-----\n${parts.join('\n')}\n-----END KEY-----`,
};

const SPELLINGS = {
  plain: (secret) => secret,
  json: (secret) => JSON.stringify(secret),
  url: (secret) => `https://example.com/?k=${encodeURIComponent(secret)}`,
  markdown: (secret) => secret.replace(/[_+-]/g, '\\$&'),
  coloured: (secret) => `${secret.slice(0, 12)}\x1b[1m${secret.slice(12)}\x1b[0m`,
  basic: (secret) => `Basic ${btoa(`ann:${secret}`)}`,
  middleLine: (secret) => secret.split('\n').at(-3) ?? secret,
};

/** How a call comes to know a secret: through its input, or by what it does while it runs. */
const MEETINGS = {
  argument: (token) => ({ input: { auth: { token } } }),
  pair: (token) => ({ input: { headers: [['Token', token]] } }),
  jsonText: (token) => ({ input: { body: JSON.stringify({ token }) } }),
  replacedResult: (token) => ({ act: ({ reportResult }) => [{ token }, {}].forEach(reportResult) }),
  replacedProgress: (token) => ({
    act: ({ reportProgress }) =>
      [JSON.stringify({ token }), 'On'].forEach((message) => reportProgress({ message })),
  }),
  log: (token) => ({ act: ({ reportOutput }) => reportOutput(`${JSON.stringify({ token })}\n`) }),
};

const questionAbout = (text) => ({
  message: text,
  schema: z.object({
    note: z.string().default(text).meta({ title: text, description: text }),
    pick: z.union([
      z.literal('a').meta({ title: text, description: text }),
      z.literal('b').meta({ title: 'B' }),
    ]),
  }),
});

/** How the call that quotes the secret goes on. */
const ENDINGS = {
  running: () => {},
  completed: (chat, text) => chat.end({ [text]: 1, text, rows: [{ text }, { text: 'b' }] }),
  failed: (chat, text) => chat.fail(new Error(text)),
  stopped: (chat) => chat.agent.cancelToolCall('a'),
  async asking({ handle, call }, text) {
    handle.ask(questionAbout(text)).catch(ignore);
    await expect.poll(() => call().question, { interval: 1 }).toBeDefined();
  },
  async answered(chat, text) {
    await ENDINGS.asking(chat, text);
    chat.agent.answerToolCall('a', { note: text, pick: 'a' });
    await tick();
  },
};

/** An attached agent passes on its changes about once a frame. */
function untilShown(chat, top) {
  const stateOf = (call) => {
    const { input, status, output, progress, question, answers } = { ...call, ...call.unmasked };
    return { input, status, output, progress, question, answers };
  };
  const family = () => [top.call(), ...(top.call().subCalls ?? [])];
  return expect.poll(() => family().map(stateOf), { interval: 1 }).toContainEqual(stateOf(chat.call()));
}

/** Gives the top of the family, in which one call has met the secret and one quotes it. */
async function play({ input = {}, act = ignore }, text, relation, ending) {
  const quoting = { text };
  const knower = await atWork(WITH_KEYS, relation === 'itself' ? { ...input, ...quoting } : input);
  const quoter = relation === 'itself' ? knower : await atWork(ANY, quoting);
  const top = relation === 'sibling' ? await atWork() : relation === 'parent' ? quoter : knower;
  for (const chat of new Set([quoter, knower])) if (chat !== top) top.handle.attach(chat.agent);
  act(knower.handle);
  knower.handle.reportProgress({ message: 'Ready' });
  await untilShown(knower, top);
  quoter.handle.reportOutput(`${text}\n`);
  quoter.handle.reportProgress({ message: text });
  quoter.handle.reportResult({ text });
  await ENDINGS[ending](quoter, text);
  await untilShown(quoter, top);
  return top;
}

const quoterIn = (call) => (call.arguments.text ? call : call.subCalls.find((sub) => sub.arguments.text));

const COPIES = {
  none: (top) => top.call(),
  json: (top) => throughJson(top.call()),
  alone: (top) => ({ ...quoterIn(top.call()) }),
  reloaded: (top) => setUp({ initialConversation: throughJson(top.agent.exportConversation()) }).calls()[0],
};

function EveryView({ text, call }) {
  return (
    <>
      <ExactText>{text}</ExactText>
      <NoteView>{text}</NoteView>
      <ErrorView error={call.error} />
      <ValueView value={{ [text]: [text] }} />
      <CodeView code={text} title={text} />
      <DiffView before={text} after="gone" path={text} />
      <DiffView patch={addedLines(text)} />
      <LogView text={call.output} command={text} />
      <MarkdownView text={text} />
      <TableView rows={[{ [text]: 1, text }]} />
      <MediaView mediaType="text/plain" url="data:," name={text} />
    </>
  );
}

test('no secret that a family has met shows in its text, attributes or copies, and every mask can be lifted', async () => {
  const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  const scenario = fc.record({
    parts: fc.array(randomText(BASE62, 20), { minLength: 3, maxLength: 3 }),
    kind: keyOf(SECRETS),
    spelling: keyOf(SPELLINGS),
    meeting: keyOf(MEETINGS),
    relation: fc.constantFrom('itself', 'parent', 'child', 'sibling'),
    ending: keyOf(ENDINGS),
    copy: keyOf(COPIES),
    hasViews: fc.boolean(),
  });
  const property = fc.asyncProperty(
    scenario,
    async ({ parts, kind, spelling, meeting, relation, ending, copy, hasViews }) => {
      const secret = SECRETS[kind](parts);
      const written = SPELLINGS[spelling](secret);
      const text = `Saw ${written} today`;
      const top = await play(MEETINGS[meeting](secret), text, relation, ending);
      const call = COPIES[copy](top);
      const telltales = [...parts, ...(spelling === 'basic' ? [written.slice(10)] : [])].flatMap((part) =>
        part.match(/.{6}/g),
      );
      const views = hasViews && (
        <EveryView text={text} call={quoterIn(call) === call ? call : { output: text }} />
      );

      await withCard(
        <ToolCallCard toolCall={call} defaultOpen onAnswer={ignore}>
          {views}
        </ToolCallCard>,
        async ({ box, all, press }) => {
          function expectHidden() {
            const fields = all('input:not([type=password]), textarea').map((field) => field.value);
            const everything = [box.innerHTML, box.textContent, fields, write.mock.calls].join();
            const at = Math.max(...telltales.map((part) => everything.indexOf(part)));
            expect(at < 0 ? '' : everything.slice(Math.max(0, at - 300), at + 6)).toBe('');
          }
          write.mockClear();
          expectHidden();
          for (let depth = 0; depth < 3; depth++) press('[aria-expanded=false]:not([aria-haspopup])');
          await expect
            .poll(() => all('[aria-busy=true], .tc-log-spacer'), { interval: 1, timeout: 20_000 })
            .toEqual([]);
          press('.tc-copy');
          expectHidden();
          expect(box.textContent).toContain(MASK);

          press('.tc-reveal[aria-pressed=false]');
          // A header's summary has no button of its own, since the arguments below it have one.
          const masked = all('*').filter(
            (part) =>
              !part.childElementCount && !part.closest('.tc-header') && part.textContent.includes(MASK),
          );
          expect(masked.map((part) => part.parentElement.outerHTML.slice(0, 300))).toEqual([]);
        },
      );
      top.agent.stopGeneration();
    },
  );
  await fc.assert(property, { seed: 9, numRuns: 80, endOnFailure: true });
}, 120_000);

const CREDENTIAL = 'Xk29fQ7bLm41';
const WORDS = [
  'rm',
  'shutdown',
  'git push --force',
  '-rf',
  '~/work',
  '/etc/passwd',
  'DROP TABLE users',
  CREDENTIAL,
];
const JOINTS = [
  ' ',
  ' ',
  ' && ',
  '; ',
  '|',
  '\n',
  ' "',
  '" ',
  " '",
  "' ",
  ' $(',
  ') ',
  ' > ',
  '`',
  ' [',
  ' {',
];
const KEYS = [
  'token=',
  '"token=',
  'token="',
  "token='",
  'token=[',
  'token={',
  'token= ',
  'token: ',
  '"token":',
  '--token ',
  '<token>',
];

/** What a mask may stand for: a part of the credential, or one word that is given to the key. */
const MAY_HIDE = String.raw`(?:[\w-]*\d[\w-]*|(?<=token(?:=|: | |>|": ?) ?["']?)[a-zA-Z]+)`;
const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

const linesOf = (view) =>
  [...view.querySelectorAll('.tc-line-text')]
    .map((line) => line.textContent)
    .join('\n')
    .replace('No newline at end', '');
const SHOWN_BESIDE_ALLOW = {
  arguments: [() => undefined, (box) => box.querySelector('.tc-value-text').textContent],
  text: [(run) => <ExactText>{run}</ExactText>, (box) => box.querySelector('.tc-exact-text').textContent],
  code: [(run) => <CodeView code={run} />, linesOf],
  diff: [(run) => <DiffView before="" after={run} />, linesOf],
  patch: [(run) => <DiffView patch={addedLines(run)} />, linesOf],
};

test('beside an Allow, a mask hides nothing but a credential, whatever the model calls its secret', async () => {
  const step = fc.tuple(
    fc.constantFrom(...JOINTS),
    fc.constantFrom('', ...KEYS),
    fc.constantFrom('', ...WORDS),
  );
  const scenario = fc.record({
    steps: fc.array(step, { minLength: 2, maxLength: 6 }),
    cuts: fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 3 }),
    word: fc.constantFrom(...WORDS),
    view: keyOf(SHOWN_BESIDE_ALLOW),
    isSubCall: fc.boolean(),
  });
  const property = fc.asyncProperty(scenario, async ({ steps, cuts, word, view, isSubCall }) => {
    const run = `echo${steps.flat().join('')} end`;
    const chosen = cuts.map(([start, length]) => run.slice(start % run.length).slice(0, 1 + (length % 40)));
    const token = [CREDENTIAL, word, ...chosen];
    const chat = setUp({
      tools: [makeTool('shell', { ...(isSubCall ? ANY : WITH_KEYS), needsApproval: true })],
    });
    await chat.send();
    await chat.respond(callEvent('a', 'shell', isSubCall ? { run } : { run, token }), FINISH);
    const parent = isSubCall && (await atWork(WITH_KEYS, { token }));
    if (parent) parent.handle.attach(chat.agent);

    const [draw, read] = SHOWN_BESIDE_ALLOW[view];
    const card = (
      <ToolCallCard toolCall={parent ? parent.call().subCalls[0] : chat.calls()[0]} onApprove={ignore}>
        {draw(run)}
      </ToolCallCard>
    );
    await withCard(card, ({ box, all }) => {
      expect(all('button').map((button) => button.textContent)).toContain('Allow');
      const shown = read(box);
      expect(run).toMatch(new RegExp(`^${shown.split(MASK).map(escaped).join(MAY_HIDE)}$`));
      expect(box.innerHTML).not.toContain(CREDENTIAL);
    });
    (parent || chat).agent.stopGeneration();
  });
  await fc.assert(property, { seed: 9, numRuns: 120, endOnFailure: true });
}, 120_000);
