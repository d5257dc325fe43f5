/** The public styling hooks of one component. */
export interface Part {
  name: string;
  is: string;
  /** The first is on its root element. */
  classes: [string, ...string[]];
  /** Each is on the root, unless `on` names another class, or an element inside one. */
  attributes?: { name: string; values: string; on?: string }[];
  /** The tokens that its own rules read, without `--tc-`. */
  tokens: string[];
}

const STATUS = { name: 'data-status', values: 'the status' };

export const PARTS: Part[] = [
  {
    name: 'ToolCardRoot',
    is: 'The frame. It keeps whether the card is open.',
    classes: ['tc-card'],
    attributes: [
      STATUS,
      { name: 'data-state', values: 'open, closed' },
      { name: 'data-tone', values: 'destructive' },
      { name: 'data-asking', values: 'set while it has a question' },
      { name: 'data-variant', values: 'row, for a sub-call' },
    ],
    tokens: ['surface', 'border', 'radius', 'shadow', 'accent-text', 'danger-text'],
  },
  {
    name: 'StatusHeader',
    is: 'The one line of a closed card, and the button that opens it.',
    classes: ['tc-header', 'tc-title', 'tc-summary', 'tc-header-detail', 'tc-chevron'],
    attributes: [STATUS],
    tokens: ['muted', 'subtle', 'radius'],
  },
  {
    name: 'IconSlot',
    is: 'The tool’s icon on a tile of its colour.',
    classes: ['tc-icon'],
    tokens: ['accent', 'radius-inner'],
  },
  {
    name: 'StatusBadge',
    is: 'A status as a shape and a word.',
    classes: ['tc-badge'],
    attributes: [STATUS],
    tokens: ['muted', 'accent-text', 'success', 'danger-text'],
  },
  {
    name: 'ToolCardBody',
    is: 'What shows only while the card is open.',
    classes: ['tc-body'],
    tokens: ['space'],
  },
  {
    name: 'ValueView',
    is: 'Any value, as fields, a table or a tree.',
    classes: [
      'tc-value',
      'tc-value-heading',
      'tc-value-content',
      'tc-value-key',
      'tc-value-image',
      'tc-icon-button',
    ],
    attributes: [
      { name: 'data-shape', values: 'leaf, fields, list, table, tree, raw', on: 'tc-value-content' },
    ],
    tokens: ['muted', 'font-mono'],
  },
  {
    name: 'ApprovalBar',
    is: 'AllowButton, DenyButton, EditButton and the approval options.',
    classes: [
      'tc-approval',
      'tc-approval-actions',
      'tc-approval-remember',
      'tc-input',
      'tc-checkbox',
      'tc-button',
    ],
    attributes: [
      { name: 'data-editing', values: 'set while it holds an edit, a reason or a tick' },
      { name: 'data-variant', values: 'primary, danger, ghost', on: 'tc-button' },
    ],
    tokens: ['subtle', 'border', 'accent-fill', 'on-accent', 'danger-fill', 'radius-inner'],
  },
  {
    name: 'ProgressView',
    is: 'How far a running call has come, with Cancel.',
    classes: ['tc-progress', 'tc-progress-bar', 'tc-progress-fill', 'tc-progress-message', 'tc-button'],
    tokens: ['accent-text', 'border', 'muted'],
  },
  {
    name: 'ErrorView',
    is: 'What went wrong, with Copy and Retry.',
    classes: ['tc-error', 'tc-error-text', 'tc-error-actions', 'tc-button'],
    tokens: ['danger-text', 'danger-fill', 'radius-inner'],
  },
  {
    name: 'NoteView',
    is: 'A denial’s reason, or the warning that a call may have taken effect.',
    classes: ['tc-note', 'tc-note-text', 'tc-button'],
    attributes: [{ name: 'data-tone', values: 'warning' }],
    tokens: ['subtle', 'muted', 'warning', 'radius-inner'],
  },
  {
    name: 'SourceList',
    is: 'A search’s sources, as links.',
    classes: ['tc-sources', 'tc-source', 'tc-source-title', 'tc-source-place'],
    tokens: ['muted', 'accent-text'],
  },
  {
    name: 'ExactText',
    is: 'Text in a body of your own, with its invisible characters marked.',
    classes: ['tc-exact-text', 'tc-code-point'],
    tokens: ['danger-text', 'font-mono'],
  },
  {
    name: 'CodeView',
    is: 'Highlighted code.',
    classes: ['tc-code-view', 'tc-line', 'tc-line-piece'],
    attributes: [
      { name: 'data-color', values: 'red, green, yellow, blue, magenta, cyan, gray', on: 'tc-line-piece' },
    ],
    tokens: ['font-mono', 'muted'],
  },
  {
    name: 'DiffView',
    is: 'The lines and words that an edit changes.',
    classes: ['tc-diff-view', 'tc-diff-file', 'tc-diff-line', 'tc-diff-fold'],
    attributes: [{ name: 'data-change', values: 'added, removed', on: 'tc-diff-line' }],
    tokens: ['font-mono', 'muted'],
  },
  {
    name: 'LogView',
    is: 'What a call has printed.',
    classes: ['tc-log', 'tc-log-lines', 'tc-log-line', 'tc-log-run'],
    attributes: [
      { name: 'data-color', values: 'red, green, yellow, blue, magenta, cyan, gray', on: 'tc-log-run' },
    ],
    tokens: ['font-mono', 'muted'],
  },
  {
    name: 'QuestionView',
    is: 'A call’s question, with Skip and Send.',
    classes: ['tc-question', 'tc-question-message', 'tc-question-fields', 'tc-question-actions'],
    tokens: ['border', 'muted'],
  },
];

/** Components that hold cards. */
export const CONTAINERS: Part[] = [
  {
    name: 'ToolCallCard',
    is: 'The default card, which holds those of its sub-calls.',
    classes: ['tc-card', 'tc-work', 'tc-sub-calls', 'tc-waiting', 'tc-waiting-owner'],
    tokens: ['border'],
  },
  {
    name: 'AgentChat',
    is: 'A whole chat.',
    classes: [
      'tc-chat',
      'tc-chat-header',
      'tc-chat-title',
      'tc-chat-actions',
      'tc-chat-list',
      'tc-chat-log',
      'tc-chat-messages',
      'tc-chat-welcome',
      'tc-chat-prompts',
      'tc-chat-message',
      'tc-markdown',
      'tc-markdown-code',
      'tc-chat-reasoning',
      'tc-chat-files',
      'tc-chat-file',
      'tc-chat-answer-actions',
      'tc-chat-stopped',
      'tc-chat-working',
      'tc-chat-latest',
      'tc-chat-composer',
    ],
    attributes: [
      { name: 'data-role', values: 'user, assistant', on: 'tc-chat-message' },
      { name: 'data-state', values: 'open, closed', on: 'tc-chat-reasoning' },
      { name: 'data-checked', values: 'true, false', on: 'tc-markdown li' },
      { name: 'data-size', values: 'small', on: 'tc-markdown h3' },
    ],
    tokens: ['surface', 'border', 'accent', 'radius', 'space'],
  },
  {
    name: 'ToolCallGroup',
    is: 'Calls as rows under a header that names their tools.',
    classes: ['tc-group', 'tc-group-header', 'tc-group-calls', 'tc-group-approval'],
    attributes: [
      { name: 'data-state', values: 'open, closed' },
      { name: 'data-grouped', values: 'set with two calls or more' },
    ],
    tokens: ['border', 'subtle', 'radius'],
  },
  {
    name: 'ToolCallView',
    is: 'Wraps a custom render or the default card.',
    classes: ['tc-view'],
    tokens: [],
  },
  { name: 'ToolPreview', is: 'One tool in one status, held still.', classes: ['tc-preview'], tokens: [] },
  {
    name: 'ToolStates',
    is: 'One tool in all seven statuses.',
    classes: ['tc-states', 'tc-state'],
    attributes: [
      { ...STATUS, on: 'tc-state' },
      { name: 'data-render', values: 'custom, fallback, hidden', on: 'tc-state' },
    ],
    tokens: [],
  },
  {
    name: 'ToolCardTheme',
    is: 'Sets tokens. Its attributes work on any ancestor.',
    classes: ['tc-theme'],
    attributes: [
      { name: 'data-tc-scheme', values: 'light, dark, auto' },
      { name: 'data-tc-density', values: 'comfortable, compact' },
    ],
    tokens: [],
  },
];
