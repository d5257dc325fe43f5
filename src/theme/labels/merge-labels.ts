import type { ToolCardLabels } from './labels';

/** Any of the labels. A plural label is replaced whole, so that the forms of two languages never mix. */
export type LabelOverrides = Partial<Omit<ToolCardLabels, 'statusCounts' | 'errors'>> & {
  errors?: Partial<ToolCardLabels['errors']>;
  statusCounts?: Partial<ToolCardLabels['statusCounts']>;
};

export function mergeLabels(outer: ToolCardLabels, own: LabelOverrides): ToolCardLabels {
  return {
    ...outer,
    ...given(own),
    statusCounts: { ...outer.statusCounts, ...given(own.statusCounts ?? {}) },
    errors: { ...outer.errors, ...given(own.errors ?? {}) },
  };
}

/** `locale`, or `fallback` where `Intl` would throw, or would guess differently on the server and in the browser. */
export function usableLocale(locale: string, fallback: string): string {
  try {
    if (Intl.PluralRules.supportedLocalesOf(locale).length > 0) return locale;
  } catch {
    // A malformed tag is reported like an unknown one.
  }
  console.error(
    `toolcards: labels.locale "${locale}" is not a language tag that Intl knows, such as "de-DE". Using "${fallback}".`,
  );
  return fallback;
}

/** A translation that is missing must not blank a button. */
function given<Words extends object>(labels: Words): Partial<Words> {
  return Object.fromEntries(
    Object.entries(labels).filter(([, label]) => label !== undefined && label !== null),
  ) as Partial<Words>;
}
