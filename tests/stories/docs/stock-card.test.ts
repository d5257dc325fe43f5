import { expect, test } from 'vitest';
import source from '../../../src/cards/tool-call-card.tsx?raw';
import { asUsersCode } from '../../../stories/theming/own-card/as-users-code';
import { checkPages } from './check-pages';

test("the stock card, as the manual prints it, compiles in a user's app", () => {
  const code = asUsersCode(source);
  expect(code.match(/(?<=from ')[^']+/g)).toEqual(['react', 'toolcards']);
  expect(checkPages([{ path: 'card.md', text: `\`\`\`tsx\n${code}\`\`\`` }])).toEqual([]);
});
