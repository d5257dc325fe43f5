import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import * as agUi from '../../support/ag-ui-agent';
import { aiRoute, say } from '../../support/ai-route';
import { completion, openAiServer } from '../../support/openai-server';
import { describeValues, routeOptions, startApp } from './format-1-chat';
import { withoutStandIns } from './stand-in-reasoning';

// Release 0.1.0 wrote every file in fixtures/, so none may be edited or written again. Beside each saved
// conversation are the messages that the release showed on opening it, and the next request that it sent.
const FIXTURES = [
  { name: 'ai-sdk-browser-approval', protocol: 'ai-sdk', runs: ['delete_file last.txt'] },
  { name: 'ai-sdk-server-approval', protocol: 'ai-sdk', runs: ['refund 30'] },
  { name: 'ai-sdk-unsent-approval', protocol: 'ai-sdk', runs: ['refund 30'] },
  { name: 'ag-ui-browser-approval', protocol: 'ag-ui', runs: ['delete_file last.txt'] },
  { name: 'ag-ui-server-approval', protocol: 'ag-ui', runs: ['refund 30'] },
  { name: 'openai-browser-approval', protocol: 'openai', runs: ['delete_file last.txt'] },
  { name: 'openai-mid-response', protocol: 'openai', runs: [] },
] as const;

const ANSWER = 'All done.';

const SERVERS = {
  'ai-sdk': (ran: string[]) => aiRoute([say(ANSWER)], routeOptions(ran)),
  'ag-ui': (ran: string[]) =>
    agUi.agUiAgent([
      ({ resume = [] }) => {
        const isAllowed = resume.some(
          ({ interruptId, payload }) => interruptId === 'ask-last' && payload?.approved,
        );
        if (isAllowed) ran.push('refund 30');
        return [...(isAllowed ? [agUi.result('last', 'Refunded')] : []), ...agUi.say('answer', ANSWER)];
      },
    ]),
  openai: () => openAiServer([completion({ text: ANSWER })]),
};

const read = (file: string) => readFileSync(new URL(`fixtures/${file}.json`, import.meta.url), 'utf8');

/** Leaves out the run id, which is new in each request, and the tools, which are no part of the history. */
function history({ runId: _runId, tools: _tools, ...body }: Record<string, unknown>) {
  // The release let a user's message follow a tool's result, which some providers refuse.
  const isKept = ({ id = '', content }) =>
    !id.startsWith('after-') && !content?.startsWith?.('(This turn ended');
  return { ...body, messages: (body.messages as []).filter(isKept) };
}

describe.each(FIXTURES)('$name', ({ name, protocol, runs }) => {
  const shown = JSON.parse(read(`${name}.messages`));

  async function open(saved: string) {
    const ran: string[] = [];
    const app = await startApp(protocol, SERVERS[protocol](ran).handler, ran);
    app.agent.importConversation(saved);
    return { ...app, ran };
  }

  const SOURCES = {
    'as the release saved it': async () => read(name),
    'after it is saved again': async () =>
      JSON.stringify((await open(read(name))).agent.exportConversation()),
  };

  describe.each(Object.entries(SOURCES))('%s', (_, load) => {
    test('opens whole, and runs and sends nothing', async () => {
      const { agent, ran, requests } = await open(await load());
      expect(describeValues(agent.getMessages())).toMatchObject(shown);
      expect(agent.getThreadId()).toBe(JSON.parse(read(name)).threadId);
      expect([ran, requests]).toEqual([[], []]);
    });

    test('goes on with the history that the release sent', async () => {
      const { agent, calls, ran, requests } = await open(await load());
      const waiting = calls().find(({ status }) => status === 'approval_requested');
      expect(waiting?.id).toBe(runs.length > 0 ? 'last' : undefined);

      if (waiting) agent.approveToolCall(waiting.id);
      else void agent.sendMessage('Go on');
      await vi.waitFor(() => expect(agent.getIsStreaming()).toBe(false), 20_000);

      expect(requests.map(withoutStandIns).map(history)).toEqual([
        history(JSON.parse(read(`${name}.request`))),
      ]);
      expect(ran).toEqual(runs);
      expect(agent.getMessages().at(-1)?.content).toContain(ANSWER);
      if (waiting) expect(agent.getToolCall(waiting.id)?.status).toBe('completed');
    });
  });
});
