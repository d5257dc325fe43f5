import { describe, expect, test } from 'vitest';
import { call, result } from '../../support/ag-ui-agent';
import { replay } from './replay';

const containing = (text: string) => expect.stringContaining(text);

describe.each(['langgraph', 'pydantic-ai', 'maf', 'mastra'])('%s', (framework) => {
  test('the result of a server tool goes back once, under the id that the server stored', async () => {
    const chat = await replay(`${framework}-server-tool`);
    await chat.start();
    await chat.agent.sendMessage('hi');
    await chat.settled();
    const recorded = chat.recorded();
    // Mastra streams a text as JSON. Sent back like that, it would change what its model has read.
    if (framework === 'mastra') recorded[1].messages[2].content = 'contents';
    expect(chat.sent()).toEqual(recorded);
    expect(chat.calls()).toMatchObject([
      { name: 'read', status: 'completed', result: containing('contents') },
    ]);
  });

  test('a server tool that throws fails on its card, and goes back in the server’s words', async () => {
    const chat = await replay(`${framework}-server-tool-fails`);
    await chat.start();
    await chat.reopen().agent.sendMessage('hi');
    await chat.settled();
    const recorded = chat.recorded();
    // Mastra's model read the bare message, without the JSON around it.
    if (framework === 'mastra')
      Object.assign(recorded[1].messages[2], { content: 'disk on fire', hasFailed: true });
    expect(chat.sent()).toEqual(recorded);
    const error = framework === 'maf' ? 'Error: Function failed.' : 'disk on fire';
    expect(chat.calls()).toMatchObject([{ name: 'boom', status: 'error', error }]);
  });

  test('a browser tool runs once, and its result is sent', async () => {
    const chat = await replay(`${framework}-browser-tool`);
    await chat.start();
    await chat.settled();
    expect(chat.sent()).toEqual(chat.recorded());
    expect(chat.ui).toHaveBeenCalledOnce();
    expect(chat.statuses()).toEqual(['completed']);
    expect(chat.answer()).toBe('Answer.');
  });

  test('customInstructions go with every run, once as a message and once as context', async () => {
    const chat = await replay(`${framework}-instructions`);
    await chat.start();
    await chat.agent.sendMessage('two');
    await chat.settled();
    expect(chat.sent()).toEqual(chat.recorded());
    expect(chat.text()).toBe('Answer.Answer.');
  });
});

describe.each(['pydantic-ai', 'maf', 'mastra'])('an approval on %s', (framework) => {
  test('has one card with the tool and its arguments, and no chat text', async () => {
    const chat = await replay(`${framework}-approval-allowed`);
    expect(await chat.ask()).toMatchObject([
      { name: 'delete', arguments: { path: 'prod.db', password: 'hunter2' }, status: 'approval_requested' },
    ]);
    expect(chat.text()).toBe('');
  });

  test.each(['at once', 'after a reload'])('is allowed %s', async (when) => {
    const first = await replay(`${framework}-approval-allowed`);
    const [card] = await first.ask();
    const chat = when === 'at once' ? first : first.reopen();
    chat.agent.approveToolCall(card.id);
    await chat.settled();
    expect(chat.sent()).toEqual(chat.recorded());
    expect(chat.statuses()).toEqual(['completed']);
    expect(chat.text()).toBe('Answer.');
  });

  test('is denied', async () => {
    const chat = await replay(`${framework}-approval-denied`);
    const [card] = await chat.ask();
    // Mastra was recorded without a reason. Agent Framework fails on one, so ours must leave it out.
    chat.agent.rejectToolCall(card.id, framework === 'mastra' ? undefined : { reason: 'Too risky.' });
    await chat.settled();
    expect(chat.sent()).toEqual(chat.recorded());
    expect(chat.statuses()).toEqual(['denied']);
    expect(chat.text()).toBe('Answer.');
  });

  test.each(['a message', 'Stop and a message'])('is denied in a run of its own by %s', async (action) => {
    const chat = await replay(`${framework}-message-during-approval`);
    await chat.ask();
    if (action !== 'a message') chat.agent.stopGeneration();
    await chat.agent.sendMessage('never mind');
    await chat.settled();
    const recorded = chat.recorded();
    // Mastra sends no result for a denial, so we send what its model has read.
    if (framework === 'mastra') recorded[2].messages[2].content = 'Tool call was not approved by the user';
    expect(chat.sent()).toEqual(recorded);
    expect(chat.statuses()).toEqual(['stopped']);
  });
});

test('a ModelRetry fails its card where Pydantic AI has been recognised', async () => {
  const retry = [...call('r', 'read', {}), result('r', 'Too long.\n\nFix the errors and try again.')];
  const chat = await replay('pydantic-ai-server-tool-fails', { leaveAfter: 1, runs: [retry] });
  await chat.start();
  await chat.agent.sendMessage('Again');
  expect(chat.calls().map(({ error }) => error)).toEqual(['disk on fire', 'Too long.']);
});
