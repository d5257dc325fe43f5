import { lazy } from 'react';
import {
  AllowButton,
  ApprovalBar,
  askUserTool,
  QuestionView,
  StatusHeader,
  ToolCallCard,
  ToolCardRoot,
} from 'toolcards';
import { afterEach, expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import {
  argsOf,
  asViews,
  button,
  delegate,
  editAmount,
  field,
  header,
  refund,
  text,
  underEitherProvider,
} from '../every-card/harness';

const withParts = (parts) =>
  function Card(props) {
    return (
      <ToolCardRoot {...props}>
        <StatusHeader />
        {parts}
      </ToolCardRoot>
    );
  };
const OnlyBar = withParts(<ApprovalBar />);
const Nothing = () => null;
const working = () => <p>Working</p>;
const question = (fields) => ({ ...askUserTool(), input: { question: 'Which table?' }, ...fields });

afterEach(() => vi.restoreAllMocks());

underEitherProvider((start) => {
  const drawsQuestion = ({ toolCall, actions }) =>
    toolCall.question && <QuestionView question={toolCall.question} onAnswer={actions.answer} />;

  test.each([
    ['a card that leaves it out', {}, { card: OnlyBar }],
    ['a card that draws nothing', {}, { card: Nothing }],
    ['a root outside any view', {}, { draw: ([call]) => call && <OnlyBar toolCall={call} /> }],
    ['a render that leaves it out', { render: working }, {}],
    ['a render that draws it', { render: drawsQuestion }, {}],
  ])('a question shows once, keeps what is typed and is answered, under %s', async (_name, fields, props) => {
    const app = await start(question(fields), props);
    await page.getByRole('textbox').fill('logs');
    await app.remount();
    await button('Send').click();
    expect((await app.told()).output).toEqual({ answer: 'logs' });
  });

  test.each([
    ['a card that leaves it out', {}, { card: OnlyBar }],
    ['a card that draws nothing', {}, { card: Nothing }],
    ['a render that leaves it out', { render: working }, {}],
    [
      'a render that draws it',
      { render: ({ toolCall }) => <div>{asViews(toolCall.subCalls ?? [])}</div> },
      {},
    ],
    [
      'a render around the stock card',
      { render: ({ toolCall }) => <ToolCallCard toolCall={toolCall}>Mine</ToolCallCard> },
      {},
    ],
  ])('a waiting sub-call shows once, under %s', async (_name, fields, props) => {
    const app = await start(delegate('research', refund(), fields), props);
    await expect.element(text('5000')).toBeVisible();
    await button('Deny').click();
    await app.reaches('completed');
    expect(button('Deny').query()).toBeNull();
  });

  test.each([
    ['has a bar and no arguments', OnlyBar],
    ['draws nothing', Nothing],
  ])('a card that %s still shows them once, and edits them', async (_name, card) => {
    const tool = refund();
    await start(tool, { card });
    await expect.element(text('5000')).toBeVisible();
    await editAmount('50');
    await button('Allow').click();
    await expect.poll(() => argsOf(tool)).toEqual([{ amount: 50 }]);
  });

  test('an edit that was begun while a render was loading stays in view below it, until it is discarded', async () => {
    const loading = Promise.withResolvers();
    const Late = lazy(() => loading.promise);
    await start(refund({ render: () => <Late /> }));
    await editAmount('50');
    loading.resolve({ default: working });
    await expect.element(text('Working')).toBeVisible();
    await expect.element(field('Amount')).toHaveValue('50');
    await button('Discard edit').click();
    await expect.element(button('Allow')).not.toBeInTheDocument();
  });

  test('an Allow with no bar and no arguments gets the arguments', async () => {
    await start(refund(), { card: withParts(<AllowButton />) });
    await expect.element(text('5000')).toBeVisible();
  });

  test('the card that stands in for an empty one stays when it is folded after a failed press', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const onApprove = () => Promise.reject(new Error('Offline'));
    await start(refund(), { card: Nothing, draw: (calls) => asViews(calls, { onApprove }) });
    await button('Allow').click();
    await header('refund').click();
    await expect.element(page.getByRole('alert')).toHaveTextContent('Offline');
    await header('refund').click({ timeout: 2000 });
    await expect.element(button('Allow')).toBeVisible();
  });

  test('a failed answer to a question that was left out is told once', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const onAnswer = () => Promise.reject(new Error('Offline'));
    await start(question(), { card: OnlyBar, draw: (calls) => asViews(calls, { onAnswer }) });
    await button('Skip').click();
    await expect.element(page.getByRole('alert')).toHaveTextContent('Offline');
  });
});
