import type { Meta, StoryObj } from '@storybook/react';
import { IconDatabase, IconFileText, IconSearch, IconTelescope } from '@tabler/icons-react';
import { expect } from 'storybook/test';
import { AgentProvider, ToolCallCard, type ToolCallDisplay } from 'toolcards';
import type { Script, ScriptedResponse } from 'toolcards/transports';
import { freezeClock, latency } from '../fixtures/clock';
import { demoModel, dropFocus, expectAnswer, PATIENT, Replay, showCode } from '../fixtures/demo';
import { callsOfTurn, setback } from '../fixtures/script';
import { research, type Research } from '../recipes/research';
import researchCode from '../recipes/research?raw';

// No doc comment here: Storybook would put it in `parameters`, in place of the code to show.
export default {
  title: 'Live/Sub-agents',
  beforeEach: freezeClock,
  afterEach: dropFocus,
  parameters: showCode(researchCode),
} satisfies Meta;

const ANSWER = 'The pool is too small for the evening peak.';
const SQL = 'select count(*) from pool_waits';

const FINDING = 'The handbook advises 25 connections, and the pool has 5.';

const mainScript: Script = [
  { toolCalls: [{ name: 'research', input: { topic: 'pool timeouts' } }] },
  (request) => {
    const calls = callsOfTurn(request);
    const report = calls[0]?.output;
    return (
      setback(calls) ?? (report === FINDING ? ANSWER : `I have no answer. The researcher says: ${report}`)
    );
  },
];

const RESEARCH_STEPS: ScriptedResponse[] = [
  { toolCalls: [{ name: 'search_docs', input: { query: 'pool size' } }] },
  { toolCalls: [{ name: 'read_page', input: { title: 'Tuning the pool' } }] },
  { toolCalls: [{ name: 'run_query', input: { sql: SQL } }] },
];
const researchScript: Script = (request) => {
  const calls = callsOfTurn(request);
  return setback(calls) ?? RESEARCH_STEPS[calls.length] ?? FINDING;
};

const context: Research = {
  transport: demoModel(researchScript),
  search: () => latency(240).then(() => ['Tuning the pool', 'Timeouts']),
  read: () => latency(310).then(() => 'Allow 25 connections for each instance.'),
  query: () => latency(900).then(() => ({ count: 4120 })),
};

/** An approval inside a sub-agent comes into view as a full card, which says whose it is. */
export const ApprovalInside: StoryObj = {
  render: () => (
    <AgentProvider transport={demoModel(mainScript)} tools={[research]} context={context}>
      <Replay prompt="Why does the pool time out?" />
    </AgentProvider>
  ),
  async play({ canvas }) {
    await expect(await canvas.findByRole('group', { name: /^Asked by/ }, PATIENT)).toBeVisible();
  },
};

/** A finished sub-agent folds to one line. Opening it shows its calls again. */
export const Finished: StoryObj = {
  tags: ['!dev', '!autodocs'],
  render: ApprovalInside.render,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Allow' }, PATIENT));
    await expectAnswer(canvasElement, ANSWER);
    await userEvent.click(canvas.getByRole('button', { name: /^Research/ }));
    await expect(canvas.getByRole('button', { name: /^Run query/ })).toBeVisible();
  },
};

/** The sub-agent reports the denial, and the main agent draws no conclusion. */
export const Denied: StoryObj = {
  tags: ['!dev', '!autodocs'],
  render: ApprovalInside.render,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Deny' }, PATIENT));
    await expectAnswer(
      canvasElement,
      'I have no answer. The researcher says: You denied “run query”, so I went no further.',
    );
  },
};

const TOOLS = {
  research: { displayName: 'Research', icon: IconTelescope, iconColor: '#0284c7' },
  search_docs: { displayName: 'Search docs', icon: IconSearch },
  read_page: { displayName: 'Read page', icon: IconFileText },
  run_query: { displayName: 'Run query', icon: IconDatabase },
};

function call(
  id: string,
  name: keyof typeof TOOLS,
  text: string,
  fields?: Partial<ToolCallDisplay>,
): ToolCallDisplay {
  return { id, name, arguments: { text }, status: 'completed', durationMs: 310, result: 'Found.', ...fields };
}

const RUNNING = { status: 'executing', durationMs: undefined, result: undefined } as const;

const nested = call('a', 'research', 'pool timeouts', {
  ...RUNNING,
  subCalls: [
    call('b', 'search_docs', 'pool size'),
    call('c', 'read_page', 'status.example.com', { status: 'error', error: 'The server answered 503.' }),
    call('d', 'research', 'last week’s incident', {
      ...RUNNING,
      subCalls: [call('e', 'read_page', 'Incident 214'), call('f', 'run_query', SQL, RUNNING)],
    }),
  ],
});

/** A still of a sub-agent with a failed call and a sub-agent of its own. Each row opens. */
export const Nested: StoryObj = {
  tags: ['still'],
  render: () => (
    <AgentProvider transport={demoModel([])} builtinToolMeta={TOOLS}>
      <ToolCallCard toolCall={asServers(nested)} />
    </AgentProvider>
  ),
};

function asServers(call: ToolCallDisplay): ToolCallDisplay {
  return { ...call, runsOn: 'server', input: call.arguments, subCalls: call.subCalls?.map(asServers) };
}
