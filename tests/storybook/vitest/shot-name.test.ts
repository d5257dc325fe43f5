import { expect, test } from 'vitest';
import { shotName } from '../../../src/storybook/vitest/shot-name';

test('a shot has a folder for its page, and only letters that Vitest keeps', () => {
  expect(shotName('tools-refund--right-to-left')).toBe('tools-refund/right-to-left');
  expect(shotName('tools-返金--live')).toBe('tools-u8fd4u91d1/live');
});
