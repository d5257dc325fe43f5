import {
  AllowButton,
  ApprovalBar,
  EditButton,
  StatusHeader,
  ToolCallCard,
  ToolCardArguments,
  ToolCardBody,
  ToolCardProvider,
  ToolCardRoot,
  useToolCard,
} from 'toolcards';
import { afterEach, expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page, userEvent } from 'vitest/browser';
import {
  argsOf,
  asGroup,
  asViews,
  button,
  editAmount,
  field,
  header,
  refund,
  text,
  underEitherProvider,
} from '../every-card/harness';

function Frame({ children, ...props }) {
  return (
    <ToolCardRoot {...props}>
      <StatusHeader />
      <ToolCardBody>
        <ToolCardArguments />
      </ToolCardBody>
      <EditButton />
      {children}
    </ToolCardRoot>
  );
}
const around = (draw) =>
  function Card(props) {
    return <Frame {...props}>{draw(props)}</Frame>;
  };

function HookedYes() {
  const { actions } = useToolCard();
  return <button onClick={() => actions.approve()}>Yes</button>;
}

const yes = (onClick) => <button onClick={onClick}>Yes</button>;
const OWN_ALLOWS = [
  ['useToolCard', {}, { card: around(() => <HookedYes />) }],
  [
    'a card’s onApprove',
    {},
    { card: around(({ toolCall, onApprove }) => yes(() => onApprove(toolCall.id))) },
  ],
  [
    'a render’s onApprove',
    { render: ({ toolCall, onApprove }) => <Frame toolCall={toolCall}>{yes(onApprove)}</Frame> },
    {},
  ],
];

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

underEitherProvider((start) => {
  test.each(OWN_ALLOWS)(
    'a button that allows through %s only opens a closed card, and runs the edit',
    async (_name, fields, props) => {
      const tool = refund(fields);
      const app = await start(tool, props);
      await editAmount('50');
      await header('refund').click();
      await button('Yes').click();
      expect(app.statuses()).toEqual(['approval_requested']);
      await expect.element(field('Amount')).toHaveValue('50');
      await button('Yes').click();
      await expect.poll(() => argsOf(tool)).toEqual([{ amount: 50 }]);
    },
  );

  test('a render’s own Allow only opens a closed root that has no toolCall', async () => {
    const render = ({ status, onApprove }) => (
      <ToolCardRoot status={status}>
        <StatusHeader status={status} title="refund" />
        <ToolCardBody>All of it</ToolCardBody>
        {yes(onApprove)}
      </ToolCardRoot>
    );
    const app = await start(refund({ render }));
    await header('refund').click();
    await button('Yes').click();
    expect(app.statuses()).toEqual(['approval_requested']);
    await expect.element(text('All of it')).toBeVisible();
  });

  const afterCheck =
    (decide) =>
    async (...values) => {
      await new Promise(requestAnimationFrame);
      return decide(...values);
    };
  const HookedBar = () => <ApprovalBar onApprove={afterCheck(useToolCard().actions.approve)} />;

  test.each([
    ['a render’s bar', { render: ({ onApprove }) => <ApprovalBar onApprove={afterCheck(onApprove)} /> }, {}],
    ['a card’s bar', {}, { card: around(() => <HookedBar />) }],
    ['a card', {}, { card: (props) => <ToolCallCard {...props} onApprove={afterCheck(props.onApprove)} /> }],
  ])('the handler of %s may wait for a check of its own before it allows', async (_name, fields, props) => {
    const app = await start(refund(fields), props);
    await button('Allow').click();
    await app.reaches('completed');
  });

  test('a button of a team’s own sends nothing while its last press is on its way', async () => {
    const onApprove = vi.fn(() => new Promise(() => {}));
    const card = around((props) => (
      <>
        {yes(() => props.onApprove('refund'))}
        <HookedYes />
        <AllowButton />
      </>
    ));
    await start(refund(), { card, draw: (calls) => asViews(calls, { onApprove }) });
    await button('Allow').click();
    for (const each of [...button('Yes').elements(), button('Allow').element()]) each.click();
    expect(onApprove).toHaveBeenCalledOnce();
  });

  test('Allow all leaves an edited call whose card has a button of its own, despite `bulk: true`', async () => {
    const tools = [
      refund({ approvalOptions: { edit: true, bulk: true } }),
      refund({ name: 'b', approvalOptions: { bulk: true } }),
    ];
    const app = await start(tools, { card: around(() => <HookedYes />), draw: asGroup });
    await expect.element(button('Allow all (2)')).toBeVisible();
    await editAmount('50');
    await button('Allow 1 of 2').click({ timeout: 2000 });
    await app.reaches('approval_requested', 'completed');
  });

  test('useToolCard gives the card’s state, and an edit through it leaves the focus where it is', async () => {
    function Amount() {
      const { toolCall, title, summary, open, setOpen, draft, actions } = useToolCard();
      return (
        <>
          <p>{[toolCall.status, title, summary, open, draft?.input.amount].join()}</p>
          <button onClick={() => setOpen(!open)}>Toggle</button>
          <input
            aria-label="Mine"
            onChange={({ target }) => actions.edit({ amount: Number(target.value) })}
          />
          <AllowButton />
        </>
      );
    }
    const tool = refund({ cardTitle: ({ args }) => `Refund ${args.amount}`, summary: () => 'To Ann' });
    await start(tool, { card: around(() => <Amount />) });
    await button('Toggle').click();
    await expect.element(text('approval_requested,Refund 5000,To Ann,false,')).toBeVisible();
    await button('Toggle').click();
    await field('Mine').fill('2');
    await expect.element(field('Amount')).toHaveValue('2');
    await userEvent.keyboard('0');
    await expect.element(field('Mine')).toHaveFocus();
    await expect.element(text('approval_requested,refund,,true,20')).toBeVisible();
    await button('Allow').click();
    await expect.poll(() => argsOf(tool)).toEqual([{ amount: 20 }]);
  });

  const asChild = (props) =>
    around(() => (
      <AllowButton asChild {...props}>
        <button data-mine />
      </AllowButton>
    ));

  test('an asChild Allow ignores a resting pointer, a double click and a press while it is busy', async () => {
    const [onApprove, onClick] = [vi.fn(() => new Promise(() => {})), vi.fn()];
    const app = await start(refund(), {
      card: asChild({ onClick }),
      draw: (calls) => asViews(calls, { onApprove }),
    });
    await button('Allow').hover();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    await app.remount();
    await button('Allow').click({ force: true });
    expect([onApprove.mock.calls, onClick.mock.calls]).toEqual([[], []]);
    vi.advanceTimersByTime(500);
    await button('Allow').dblClick({ force: true });
    await userEvent.keyboard('{Enter}');
    expect(onApprove).toHaveBeenCalledOnce();
    expect(button('Allow').element()).toHaveAttribute('data-mine');
  });

  test('Allow all presses an asChild Allow', async () => {
    const app = await start([refund(), refund({ name: 'b' })], { card: asChild(), draw: asGroup });
    await button('Allow all (2)').click();
    await app.reaches('completed', 'completed');
  });
});

const waiting = (id) => ({ id, name: 'refund', status: 'approval_requested', arguments: { amount: 5000 } });
const ALL = { edit: true, reason: true, remember: true };
const [takesId, takesOptions] = [(_id) => {}, (_id, _options) => {}];
const both = (handler) => ({ onApprove: handler, onReject: handler });
const Adjusts = (props) => <ToolCallCard {...props} approvalOptions={{ ...ALL }} />;
const Wraps = (props) => <ToolCallCard {...props} {...both((id) => props.onApprove(id))} />;

test.each([
  [3, 'a provider’s handlers take options', both(takesOptions), asViews],
  [3, 'they do, behind a team’s card', { ...both(takesOptions), card: Adjusts }, asViews],
  [0, 'they take only the id', both(takesId), asViews],
  [0, 'they take nothing', both(() => {}), asViews],
  [0, 'a team’s card sets options that they would drop', { ...both(takesId), card: Adjusts }, asViews],
  [0, 'a team’s card passes on only the id', { ...both(takesOptions), card: Wraps }, asViews],
  [0, 'a view’s own handlers take only the id', both(takesOptions), (calls) => asViews(calls, both(takesId))],
  [
    0,
    'a card’s own handlers take only the id',
    {},
    ([call]) => <Adjusts toolCall={call} {...both(takesId)} />,
  ],
])('%i of Edit, a reason and “Don’t ask again” are offered where %s', async (count, _name, props, draw) => {
  await render(
    <ToolCardProvider tools={[{ name: 'refund', approvalOptions: ALL }]} {...props}>
      {draw([waiting('a')])}
    </ToolCardProvider>,
  );
  expect(document.querySelectorAll('.tc-approval :is(button, input)')).toHaveLength(2 + count);
});

test('an Allow inside another call’s bar decides its own call', async () => {
  const onApprove = vi.fn();
  await render(
    <Frame toolCall={waiting('outer')} onApprove={onApprove}>
      <ApprovalBar>
        <Frame toolCall={waiting('inner')} onApprove={onApprove}>
          <AllowButton>Yes</AllowButton>
        </Frame>
      </ApprovalBar>
    </Frame>,
  );
  await page.getByRole('button', { name: 'Yes' }).click();
  expect(onApprove.mock.calls).toEqual([['inner']]);
});
