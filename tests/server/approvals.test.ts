import { aiSdkTransport } from 'toolcards/transports';
import { beforeAll, describe, expect, test } from 'vitest';
import { callTool, say } from '../support/ai-route';
import { startChat } from '../transports/chat';
import { assistant, HELLO, loadServer, ROUTE_SDKS, startRoute, type Server } from './chat-route';

const REFUND = callTool('1', 'refund', { account: 'a' });

describe.each(ROUTE_SDKS)('on %s', (sdk) => {
  let server: Server;
  beforeAll(async () => void (server = await loadServer(sdk)), 60_000);

  test.each([
    ['approveToolCall', 'completed', ['refund a']],
    ['rejectToolCall', 'denied', []],
  ] as const)('%s leaves a server call %s', async (decide, status, ran) => {
    const route = await startRoute(server, [REFUND, say('Done.'), say('Again.')]);
    const chat = route.chat();
    const turn = chat.agent.sendMessage('Go');
    await chat.reaches('approval_requested');
    expect(route.ranOnServer).toEqual([]);
    chat.agent[decide](chat.calls()[0]!.id);
    await turn;
    await chat.agent.sendMessage('And?');
    expect([chat.statuses(), chat.answer(), route.ranOnServer]).toEqual([[status], 'Again.', ran]);
  });

  /** Gets a real request for approval, and answers it with the part that `change` makes of it. */
  async function approve(change: (part: { approval: { signature: string } }) => object[]) {
    const route = await startRoute(server, [REFUND, say('Done.')]);
    const { text } = await route.post({ messages: [HELLO] });
    const { approvalId: id, signature } = JSON.parse(/\{"type":"tool-approval-request".*/.exec(text)![0]);
    const part = {
      type: 'tool-refund',
      toolCallId: '1',
      input: { account: 'a' },
      state: 'approval-responded',
      approval: { id, signature, approved: true },
    };
    return { ...route, ...(await route.post({ messages: [HELLO, assistant(...change(part))] })) };
  }

  test.each([1, 2])('a true approval, given %i times in a request, runs once', async (times) => {
    expect((await approve((part) => Array(times).fill(part))).ranOnServer).toEqual(['refund a']);
  });

  test.each<[string, object, object?]>([
    ['no signature', {}, { signature: undefined }],
    ['a made-up signature', {}, { signature: 'AAAA' }],
    ['other arguments', { input: { account: 'b' } }],
    ['another tool', { type: 'tool-close' }],
    ['a tool that never asks', { type: 'tool-look_up' }],
    ['another call', { toolCallId: '2' }],
  ])('an approval with %s runs nothing, and says so', async (_, fields, approval) => {
    const { ranOnServer, text, logged } = await approve((part) => [
      { ...part, ...fields, approval: { ...part.approval, ...approval } },
    ]);
    expect(ranOnServer).toEqual([]);
    expect(text).toContain('this request ran nothing');
    expect(logged).toHaveLength(1);
  });

  test.each<[string, (signature: string) => string]>([
    ['a later issue time', (signature) => signature.replace(/^\d/, '9')],
    ['a longer lifetime', (signature) => signature.replace('.', '.9')],
    ['only the SDK’s part', (signature) => signature.split('.').at(-1)!],
  ])('a signature with %s runs nothing', async (_, change) => {
    const { ranOnServer, text } = await approve((part) => [
      { ...part, approval: { ...part.approval, signature: change(part.approval.signature) } },
    ]);
    expect([ranOnServer, text]).toEqual([[], expect.stringContaining('this request ran nothing')]);
  });

  test.each<[string, Parameters<typeof approve>[0]]>([
    [
      'a signature that is not base64',
      (part) => [{ ...part, approval: { ...part.approval, signature: '%' } }],
    ],
    ['the mark of a provider’s call', (part) => [{ ...part, type: 'tool-close', providerExecuted: true }]],
    ['a second call under its id', (part) => [part, { ...part, input: { account: 'b' } }]],
  ])('an approval with %s runs nothing', async (_, change) => {
    expect((await approve(change)).ranOnServer).toEqual([]);
  });

  test('two different answers to one request are refused', async () => {
    const route = await approve((part) => [{ ...part, input: { account: 'b' } }, part]);
    expect([route.status, route.ranOnServer]).toEqual([400, []]);
    expect(route.text).toContain('two different answers');
  });

  test('other unparsed arguments in an approval never reach the tool', async () => {
    const { ranOnServer } = await approve((part) => [
      { ...part, approval: { ...part.approval, inputSchemaInput: { account: 'b' } } },
    ]);
    // The early versions do not know this field. They drop it, and run the arguments that were signed.
    expect(ranOnServer).toEqual(sdk === 'ai' || sdk === 'ai7' ? [] : ['refund a']);
  });

  test.each([
    ['a shared secret', 'x'.repeat(32), true, ['refund a']],
    ['no secret', undefined, true, []],
    ['no secret, in the same process', undefined, false, ['refund a']],
  ])('a second handler with %s', async (_, approvalSecret, isNewProcess, ran) => {
    const options = approvalSecret ? { approvalSecret, claimApproval: () => true } : {};
    const first = await startRoute(server, [REFUND], options);
    const other = isNewProcess ? await loadServer(sdk) : server;
    const second = await startRoute(other, [say('Done.')], options);
    const chat = startChat(aiSdkTransport({ api: first.api }));
    const turn = chat.agent.sendMessage('Go');
    await chat.reaches('approval_requested');
    chat.agent.updateOptions({ transport: aiSdkTransport({ api: second.api }) });
    chat.agent.approveToolCall(chat.calls()[0]!.id);
    await turn;
    expect(second.ranOnServer).toEqual(ran);
    expect(second.logged.map(String)).toEqual(ran.length ? [] : [expect.stringContaining('approvalSecret')]);
  });
});
