import { STATUS_LABELS } from './status';

/** The marks in `ToolStates`. */
export const PREVIEW_LABELS = {
  ...STATUS_LABELS,
  /** Marks a status that the tool's `render` draws, in `ToolStates`. */
  customRender: 'Custom',
  /** Marks a status that falls back to the default card, in `ToolStates`. */
  fallbackRender: 'Fallback',
  hiddenRender: 'Hidden',
};

export type PreviewLabels = typeof PREVIEW_LABELS;
