// @vitest-environment jsdom
import { cleanup, render } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { SavedChat } from './app';
import { ALL_ANSWERS, answersIn, SHAPES } from './saved';

afterEach(cleanup);

test.each(SHAPES)('jsdom gets all of %s at once', (_, messages) => {
  const { container } = render(<SavedChat messages={messages} />);
  expect(answersIn(container.textContent)).toEqual(ALL_ANSWERS);
});
