import { Agent } from 'toolcards/core';
import { scriptedTransport } from 'toolcards/transports';

const agent = new Agent({
  transport: scriptedTransport([
    { toolCalls: [{ name: 'double', input: { value: 21 } }] },
    ({ messages }) => `It is ${messages.at(-1).toolCalls[0].output}.`,
  ]),
  tools: [
    {
      name: 'double',
      description: 'Doubles a number',
      parameters: { type: 'object', properties: { value: { type: 'number' } } },
      execute: ({ value }) => value * 2,
    },
  ],
});

await agent.sendMessage('Double 21');
console.log(agent.getMessages().at(-1).content);
