import { NO_META, type CardHost } from '../cards/card-host';
import type { ToolDisplayMeta } from '../cards/tool-meta';
import { findPresentation } from '../core/agent-options';

export interface MetaSources {
  tools?: readonly (ToolDisplayMeta & { name: string })[];
  builtinToolMeta?: Readonly<Record<string, ToolDisplayMeta>>;
}

export interface MetaStore extends Pick<CardHost, 'getMeta' | 'subscribeToMeta'> {
  update: (sources: MetaSources) => void;
  /** Tells the cards, if the last update changed anything that one of them has read. */
  notify: () => void;
}

/** How each display field is compared. Lists and objects are usually written inline, so they go by content. */
const COMPARE_BY: Record<keyof ToolDisplayMeta, 'identity' | 'content'> = {
  displayName: 'identity',
  cardTitle: 'identity',
  groupTitle: 'identity',
  icon: 'identity',
  iconColor: 'identity',
  summary: 'identity',
  tone: 'identity',
  display: 'identity',
  sensitive: 'content',
  approvalOptions: 'content',
  render: 'identity',
  renderStreaming: 'identity',
  renderArguments: 'identity',
  renderResult: 'identity',
};

const FIELDS = /* @__PURE__ */ Object.keys(COMPARE_BY) as (keyof ToolDisplayMeta)[];

/** Keeps each tool's display fields in one object for as long as they are equal, however often tools are recreated. */
export function createMetaStore(initial: MetaSources): MetaStore {
  let sources = initial;
  let hasChanged = false;
  const listeners = new Set<() => void>();
  const read = { browser: new Map<string, ToolDisplayMeta>(), server: new Map<string, ToolDisplayMeta>() };
  const pick = (name: string, runsOn: keyof typeof read): ToolDisplayMeta =>
    pickMeta(findPresentation(sources, { name, runsOn }));

  return {
    getMeta({ name, runsOn = 'browser' }) {
      const meta = read[runsOn].get(name) ?? pick(name, runsOn);
      read[runsOn].set(name, meta);
      return meta;
    },
    subscribeToMeta(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    update(next) {
      sources = next;
      for (const runsOn of ['browser', 'server'] as const) {
        for (const [name, before] of read[runsOn]) {
          const meta = pick(name, runsOn);
          if (FIELDS.every((field) => isSameField(field, meta, before))) continue;
          read[runsOn].set(name, meta);
          hasChanged = true;
        }
      }
    },
    notify() {
      if (hasChanged) for (const listener of listeners) listener();
      hasChanged = false;
    },
  };
}

export function pickMeta(source: ToolDisplayMeta | undefined): ToolDisplayMeta {
  if (!source) return NO_META;
  return Object.fromEntries(FIELDS.filter((field) => field in source).map((field) => [field, source[field]]));
}

const subCallMetas = /* @__PURE__ */ new WeakMap<ToolDisplayMeta, ToolDisplayMeta>();

/** The display fields of an attached agent's tool, always as the same object. */
export function metaOfSubCallTool(tool: ToolDisplayMeta): ToolDisplayMeta {
  const meta = subCallMetas.get(tool) ?? pickMeta(tool);
  subCallMetas.set(tool, meta);
  return meta;
}

function isSameField(field: keyof ToolDisplayMeta, left: ToolDisplayMeta, right: ToolDisplayMeta): boolean {
  if (COMPARE_BY[field] === 'identity') return left[field] === right[field];
  return JSON.stringify(left[field]) === JSON.stringify(right[field]);
}
