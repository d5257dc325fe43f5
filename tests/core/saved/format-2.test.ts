import { readFileSync } from 'node:fs';
import { stepCountIs } from 'ai';
import { Agent } from 'toolcards/core';
import { describe, expect, test, vi } from 'vitest';
import * as agUi from '../../support/ag-ui-agent';
import { aiRoute, say } from '../../support/ai-route';
import { serve } from '../../support/loopback';
import { completion, openAiServer } from '../../support/openai-server';
import { describeValues, TRANSPORTS } from './format-1-chat';
import { APPROVAL_SECRET, browserTools, serverTools } from './format-2-chat';
import { withoutStandIns } from './stand-in-reasoning';

// Release 0.2.0 wrote every file in format-2/, so none may be edited or written again. Beside each saved
// conversation are the messages that the release showed on opening it, and the next request that it sent.
const FIXTURES = [
  { name: 'ai-sdk-browser-approval', protocol: 'ai-sdk', runs: ['delete_file last.txt'] },
  { name: 'ai-sdk-server-approval', protocol: 'ai-sdk', runs: ['refund 30'] },
  { name: 'chat-route-server-approval', protocol: 'ai-sdk', runs: ['refund 30'] },
  { name: 'ag-ui-browser-approval', protocol: 'ag-ui', runs: ['delete_file last.txt'] },
  { name: 'ag-ui-server-approval', protocol: 'ag-ui', runs: ['refund 30'] },
  { name: 'ag-ui-server-question', protocol: 'ag-ui', runs: ['refund 30'] },
  { name: 'openai-browser-approval', protocol: 'openai', runs: ['delete_file last.txt'] },
] as const;

const ANSWER = 'All done.';

const SERVERS = {
  'ai-sdk': (ran: string[]) =>
    aiRoute([say(ANSWER)], {
      settings: {
        tools: serverTools(ran),
        stopWhen: stepCountIs(5),
        experimental_toolApprovalSecret: APPROVAL_SECRET,
      },
    }),
  'ag-ui': (ran: string[]) =>
    agUi.agUiAgent([
      ({ resume = [] }) => {
        const goesOn = resume.some(({ payload }) => payload?.approved || payload === 'Visa');
        if (goesOn) ran.push('refund 30');
        return [...(goesOn ? [agUi.result('last', 'Refunded')] : []), ...agUi.say('answer', ANSWER)];
      },
    ]),
  openai: () => openAiServer([completion({ text: ANSWER })]),
};

const read = (file: string) => readFileSync(new URL(`format-2/${file}.json`, import.meta.url), 'utf8');

/** Leaves out the run id, which is new in each request, and the tools, which are no part of the history. */
const history = ({ runId: _runId, tools: _tools, ...body }: Record<string, unknown>) => body;

describe.each(FIXTURES)('$name', ({ name, protocol, runs }) => {
  async function open(saved: string) {
    const ran: string[] = [];
    const requests: Record<string, unknown>[] = [];
    const { handler } = SERVERS[protocol](ran);
    const url = await serve(async (request) => {
      requests.push(await request.clone().json());
      return handler(request);
    });
    const transport = TRANSPORTS[protocol](url);
    return {
      ran,
      requests,
      agent: new Agent({ transport, tools: browserTools(ran), initialConversation: saved }),
    };
  }

  const SOURCES = {
    'as the release saved it': async () => read(name),
    'after it is saved again': async () =>
      JSON.stringify((await open(read(name))).agent.exportConversation()),
  };

  describe.each(Object.entries(SOURCES))('%s', (_, load) => {
    test('opens whole, and runs and sends nothing', async () => {
      const { agent, ran, requests } = await open(await load());
      expect(describeValues(agent.getMessages())).toMatchObject(JSON.parse(read(`${name}.messages`)));
      expect(agent.getThreadId()).toBe(JSON.parse(read(name)).threadId);
      expect([ran, requests]).toEqual([[], []]);
    });

    test('goes on with the history that the release sent', async () => {
      const { agent, ran, requests } = await open(await load());
      if (agent.getToolCall('last')?.question) agent.answerToolCall('last', 'Visa');
      else agent.approveToolCall('last');
      await vi.waitFor(() => expect(agent.getIsStreaming()).toBe(false), 20_000);

      expect(requests.map(withoutStandIns).map(history)).toEqual([
        history(JSON.parse(read(`${name}.request`))),
      ]);
      expect(ran).toEqual(runs);
      expect(agent.getMessages().at(-1)?.content).toContain(ANSWER);
      expect(agent.getToolCall('last')?.status).toBe('completed');
    });
  });
});
