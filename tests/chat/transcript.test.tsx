import { renderToString } from 'react-dom/server';
import { AgentTranscript } from 'toolcards';
import { messagesFromUIMessages } from 'toolcards/transports';
import { expect, test } from 'vitest';

const turn = (n) => [
  { id: `q${n}`, role: 'user', parts: [{ type: 'text', text: `Question ${n}.` }] },
  {
    id: `a${n}`,
    role: 'assistant',
    parts: [
      {
        type: `tool-step_${n}_`,
        toolCallId: `c${n}`,
        state: 'output-error',
        input: {},
        errorText: `Fault ${n}.`,
      },
      { type: 'text', text: `Answer ${n}.` },
    ],
  },
];

test('a server’s HTML has every message and card of a long run, with no provider', () => {
  const numbers = Array.from({ length: 60 }, (_, n) => n);
  const html = renderToString(<AgentTranscript messages={messagesFromUIMessages(numbers.flatMap(turn))} />);
  const texts = numbers.flatMap((n) => [`Question ${n}.`, `step_${n}_`, `Fault ${n}.`, `Answer ${n}.`]);
  expect(texts.filter((text) => !html.includes(text))).toEqual([]);
});

test.each([
  [undefined, 'AgentTranscript needs `messages`, as an array.'],
  [turn(0), /messages\[0\] needs .* messagesFromUIMessages/],
  [[{ id: 'a', role: 'user', content: 'Hi' }, null], 'messages[1] needs'],
  [[{ id: 'a', role: 'system', content: 'Be brief.' }], 'messages[0] needs'],
])('messages of another kind are refused by their place: %#', (messages, error) => {
  expect(() => renderToString(<AgentTranscript messages={messages as never} />)).toThrow(error);
});
