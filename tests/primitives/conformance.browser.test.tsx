import { createRef } from 'react';
import * as toolcards from 'toolcards';
import 'toolcards/styles.css';
import { describe, expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';

/** Each primitive's class, and the least it needs to draw. */
const PRIMITIVES = {
  ApprovalBar: ['tc-approval', { onApprove() {} }],
  ErrorView: ['tc-error', { error: 'No route' }],
  ExactText: ['tc-exact-text', { children: 'ad\u200bmin' }],
  IconSlot: ['tc-icon', { color: 'teal' }],
  NoteView: ['tc-note', { children: 'Later' }],
  ProgressView: ['tc-progress', {}],
  SourceList: ['tc-sources', { sources: [{ title: 'Keys', sourceUrl: 'https://example.com' }] }],
  StatusBadge: ['tc-badge', { status: 'completed' }],
  StatusHeader: ['tc-header', { status: 'completed', title: 'Search' }],
  ToolCardBody: ['tc-body', { children: 'Body' }],
  ValueView: ['tc-value', { value: 1 }],
};

const VIEWS = {
  CodeView: ['tc-panel tc-code-view', { code: 'ok' }],
  DiffView: ['tc-panel tc-diff-view', { before: 'a', after: 'b' }],
  LogView: ['tc-panel tc-log', { text: 'ok' }],
  MarkdownView: ['tc-markdown', { text: 'ok' }],
  MediaView: ['tc-panel tc-media', { mediaType: 'text/plain', url: 'data:,ok' }],
  PlanView: ['tc-plan', { steps: [{ title: 'Read', status: 'done' }] }],
  TableView: ['tc-panel tc-table', { rows: [{ id: 1 }] }],
};

const CARDS = {
  QuestionView: ['tc-question', { question: { message: 'Go on?', schema: { type: 'boolean' } } }],
  ToolCallCard: ['tc-card', { toolCall: { id: 'a', name: 'search', status: 'completed', arguments: {} } }],
  ToolCardRoot: ['tc-card', { status: 'completed', children: 'Card' }],
  ToolCallGroup: [
    'tc-group',
    { toolCalls: ['a', 'b'].map((id) => ({ id, name: id, status: 'completed', arguments: {} })) },
  ],
};

const WAITING = { status: 'approval_requested' };
const BUTTONS = { AllowButton: WAITING, DenyButton: WAITING, EditButton: WAITING };

/** The parts that draw only inside a root, and a call that each has a part in. */
const PARTS = {
  ...BUTTONS,
  ToolCardArguments: WAITING,
  ToolCardResult: { status: 'completed', result: 'ok' },
  ToolCardOutput: { status: 'executing', output: 'ok' },
  ToolCardSubCalls: {
    status: 'executing',
    subCalls: [{ id: 'b', name: 'read', status: 'executing', arguments: {} }],
  },
  ToolCardQuestion: { status: 'executing', question: { message: 'Go on?', schema: { type: 'boolean' } } },
  ToolCardNotes: { status: 'denied', denialReason: 'Not now' },
};

test.each(Object.entries(PARTS))(
  '%s forwards its ref, class, style and other props',
  async (name, fields) => {
    const [Part, ref] = [toolcards[name], createRef()];
    await render(
      <toolcards.ToolCardRoot
        toolCall={{ id: 'a', name: 'search', arguments: { q: 'keys' }, ...fields }}
        approvalOptions={{ edit: true }}
        onApprove={() => {}}
        onReject={() => {}}
      >
        <Part ref={ref} className="mine" style={{ marginTop: 7 }} lang="de" />
      </toolcards.ToolCardRoot>,
    );
    expect(ref.current).toHaveClass('mine');
    expect(ref.current.className).toContain('tc-');
    expect(ref.current).toHaveStyle({ marginTop: '7px' });
    expect(ref.current).toHaveAttribute('lang', 'de');
  },
);

test('every exported primitive is in the suite', () => {
  const modules = import.meta.glob('../../src/primitives/**/*.tsx', { eager: true });
  const parts = new Set(Object.values(modules).flatMap(Object.values));
  const exported = Object.keys(toolcards).filter((name) => parts.has(toolcards[name]));
  expect([...Object.keys(PRIMITIVES), ...Object.keys(BUTTONS)].sort()).toEqual(exported.sort());
});

describe.each(Object.entries({ ...PRIMITIVES, ...VIEWS, ...CARDS }))('%s', (name, [className, required]) => {
  const Part = toolcards[name];
  async function mount(props) {
    const view = await render(<Part {...required} {...props} />);
    expect(view.container.children).toHaveLength(1);
    return { ...view, element: view.container.firstElementChild };
  }

  test('is one styled element with a stable class, and needs no provider', async () => {
    const { element } = await mount();
    expect(element).toBeVisible();
    expect(element).toHaveClass(`tc-scope ${className}`, { exact: true });
    expect(getComputedStyle(element).getPropertyValue('--_tc-space')).toBe('4px');
  });

  test('forwards its ref, follows a new one, and clears it', async () => {
    const [ref, callback] = [createRef(), vi.fn()];
    const { element, rerender, unmount } = await mount({ ref });
    expect(ref.current).toBe(element);
    await rerender(<Part {...required} ref={callback} />);
    expect(ref.current).toBeNull();
    await unmount();
    expect(callback.mock.calls.map(([given]) => given)).toEqual([element, null]);
  });

  test('merges className and style', async () => {
    const { element } = await mount({ className: 'mine', style: { marginTop: 7 } });
    expect(element).toHaveClass(className, 'mine');
    expect(element).toHaveStyle({ marginTop: '7px' });
  });

  test('passes on other props and handlers', async () => {
    const onClick = vi.fn();
    const attributes = { id: 'mine', lang: 'de', 'data-mine': 'yes', 'aria-describedby': 'hint' };
    const { element } = await mount({ ...attributes, onClick });
    for (const [key, value] of Object.entries(attributes)) expect(element).toHaveAttribute(key, value);
    element.click();
    expect(onClick).toHaveBeenCalledOnce();
  });

  test('obeys hidden', async () => {
    const { element } = await mount({ hidden: true });
    expect(element).toHaveStyle({ display: 'none' });
  });
});

/** The parts that take `asChild`: their class, what they need, and an element that a host might bring. */
const AS_CHILD = {
  StatusBadge: ['tc-badge', { status: 'completed' }, 'a'],
  StatusHeader: ['tc-header', { status: 'completed', title: 'Search' }, 'h3'],
  ToolCardBody: ['tc-body', {}, 'section'],
  ToolCardRoot: ['tc-card', { status: 'completed' }, 'article'],
  ToolCardTheme: ['tc-theme', {}, 'main'],
};

describe.each(Object.entries(AS_CHILD))('%s with asChild', (name, [className, required, Tag]) => {
  const Part = toolcards[name];
  async function mount(ours, theirs) {
    const { container } = await render(
      <Part asChild {...required} {...ours}>
        <Tag {...theirs}>Mine</Tag>
      </Part>,
    );
    expect(container.children).toHaveLength(1);
    return container.firstElementChild;
  }

  test("is the host's element, with its content, both classes and both styles", async () => {
    const element = await mount(
      { className: 'ours', style: { marginTop: 7 } },
      { className: 'theirs', style: { marginBottom: 9 } },
    );
    expect(element.localName).toBe(Tag);
    expect(element).toHaveTextContent('Mine');
    expect(element).toHaveClass(className, 'ours', 'theirs');
    expect(element).toHaveStyle({ marginTop: '7px', marginBottom: '9px' });
    expect(element).not.toHaveAttribute('aschild');
  });

  test('fills both refs', async () => {
    const [ours, theirs] = [createRef(), createRef()];
    const element = await mount({ ref: ours }, { ref: theirs });
    expect(ours.current).toBe(element);
    expect(theirs.current).toBe(element);
  });

  test("runs the element's handler, and then the part's", async () => {
    const order = [];
    const element = await mount(
      { onClick: () => order.push('ours') },
      { onClick: () => order.push('theirs') },
    );
    element.click();
    expect(order).toEqual(['theirs', 'ours']);
  });

  test('obeys hidden', async () => {
    expect(await mount({ hidden: true }, {})).toHaveStyle({ display: 'none' });
  });
});
