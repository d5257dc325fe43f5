'use client';

import { useTheme } from '../theme-context';
import { mergeLabels, type LabelOverrides } from './merge-labels';

const merged = /* @__PURE__ */ new WeakMap<LabelOverrides, Map<object, object>>();

/** One feature's labels, with the theme's in their place. Naming the feature keeps the others out of the bundle. */
export function useLabelsOf<Labels extends LabelOverrides>(english: Labels): Labels {
  const { labels } = useTheme();
  if (!labels) return english;
  const byFeature = merged.get(labels) ?? new Map<object, object>();
  if (!byFeature.has(english)) merged.set(labels, byFeature.set(english, mergeLabels(english, labels)));
  return byFeature.get(english) as Labels;
}
