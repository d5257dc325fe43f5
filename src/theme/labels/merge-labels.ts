import type { ToolCardLabels } from './english';

/** Any of the labels. A plural label is replaced whole, so that the forms of two languages never mix. */
export type LabelOverrides = Partial<Omit<ToolCardLabels, 'statusCounts' | 'errors'>> & {
  errors?: Partial<ToolCardLabels['errors']>;
  statusCounts?: Partial<ToolCardLabels['statusCounts']>;
};

export function mergeLabels<Labels extends LabelOverrides>(outer: Labels, own: LabelOverrides): Labels {
  return {
    ...outer,
    ...given(own),
    statusCounts: { ...outer.statusCounts, ...given(own.statusCounts) },
    errors: { ...outer.errors, ...given(own.errors) },
  };
}

/** Whether `Intl` takes the tag, and reads it alike on the server and in the browser. Any other is reported. */
export function isUsableLocale(locale: string): boolean {
  try {
    if (Intl.PluralRules.supportedLocalesOf(locale).length > 0) return true;
  } catch {
    // A malformed tag is reported like an unknown one.
  }
  console.error(
    `toolcards: labels.locale "${locale}" is not a language tag that Intl knows, such as "de-DE". It is ignored.`,
  );
  return false;
}

/** A translation that is missing must not blank a button. */
export function given<Fields extends object>(fields: Fields | undefined): Partial<Fields> {
  return Object.fromEntries(
    Object.entries(fields ?? {}).filter(([, value]) => value != null),
  ) as Partial<Fields>;
}
