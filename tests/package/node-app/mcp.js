import { Agent } from 'toolcards/core';
import { mcpTools } from 'toolcards/mcp';
import { scriptedTransport } from 'toolcards/transports';

const { client } = await import(process.argv[2]);
const agent = new Agent({
  transport: scriptedTransport([
    { toolCalls: [{ name: 'double', input: { value: 21 } }] },
    ({ messages }) => {
      const [{ name, status, output }] = messages.at(-1).toolCalls;
      return `${name} ${status}: ${output}`;
    },
  ]),
  tools: await mcpTools(client, { double: { needsApproval: false } }),
});

await agent.sendMessage('Double 21');
console.log(agent.getMessages().at(-1).content);
