import type { Decorator } from '@storybook/react';
import type { ArgsStoryFn } from 'storybook/internal/types';
import { emitTransformCode, useEffect } from 'storybook/preview-api';
import { printExample } from './print-example';

const NO_CODE = '// This story is an exhibit of the manual. It has no code to copy.';

/**
 * Offers what a story draws as a module to paste, written anew when a control changes. A value that is neither
 * a component of toolcards nor a Tabler icon is named in `parameters.imports`. Where `render` only stages a part,
 * `parameters.example` draws what a reader would write. A story's own `docs.source.code` wins.
 */
export const withCode: Decorator = (story, context) => {
  const { args, originalStoryFn, parameters } = context;
  const hasOwnCode = parameters.docs?.source?.code !== undefined;
  const draw = (parameters.example ?? originalStoryFn) as ArgsStoryFn;
  // A story's `render` may use hooks, so it is called while React draws, and not in the effect.
  const element = hasOwnCode ? undefined : draw(args, context);
  // eslint-disable-next-line react-hooks/rules-of-hooks -- This is Storybook's hook, which is made for decorators.
  useEffect(() => {
    if (!hasOwnCode) void emitTransformCode(printExample(element, parameters.imports) ?? NO_CODE, context);
  });
  return story();
};
