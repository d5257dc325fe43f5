import type { Decorator } from '@storybook/react';

const DEFAULT_WIDTH = 560;

/** Gives a story the width of a chat column, or `parameters.frame.width`. Screenshots are cropped to it. */
export const withFrame: Decorator = (Story, { parameters }) => (
  <div
    className="story-frame"
    data-testid="story-frame"
    style={{ maxInlineSize: parameters.frame?.width ?? DEFAULT_WIDTH }}
  >
    <Story />
  </div>
);
