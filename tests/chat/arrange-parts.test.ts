import { expect, test } from 'vitest';
import { arrangeParts } from '../../src/chat/message/arrange-parts';

const think = (content) => ({ type: 'reasoning', content, durationMs: 1000 });
const say = (content) => ({ type: 'text', content });
const calls = (...ids) => ({ type: 'tool_calls', toolCalls: ids.map((id) => ({ id })) });
const source = (title, sourceUrl) => ({ type: 'source' as const, source: { title, sourceUrl } });

const outline = (parts) =>
  arrangeParts(parts).rows.map(({ thoughts, piece }) => [
    thoughts.map(({ content }) => content).join(''),
    piece?.type === 'tool_calls' ? piece.toolCalls.map(({ id }) => id).join('') : piece?.type,
  ]);

test('nothing but words or a file parts the calls of a turn', () => {
  const first = calls('1');
  const parts = [
    think('a'),
    first,
    think('b'),
    say('\n'),
    calls('2', '3'),
    source('S', 'https://example.com'),
  ];
  expect(
    outline([...parts, { type: 'hologram' }, think('c'), calls('4'), think('d'), say('Done'), calls('5')]),
  ).toEqual([
    ['abc', '1234'],
    ['d', 'text'],
    ['', '5'],
  ]);
  expect(first.toolCalls).toHaveLength(1);
});

test('reasoning that nothing follows yet stands at the end, and blank reasoning nowhere', () => {
  expect(outline([think(' '), calls('1'), think('a')])).toEqual([
    ['', '1'],
    ['a', undefined],
  ]);
});

test('a source shows once, with its title if it ever had one', () => {
  const [a, b] = ['https://example.com/a', 'https://example.com/b'];
  const parts = [source('', a), source('B', b), source('A', a), source('', b)];
  expect(arrangeParts(parts).sources.map(({ title }) => title)).toEqual(['A', 'B']);
});
