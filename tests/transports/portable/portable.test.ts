import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { z as z3 } from 'zod3';
import { getInputSchema } from '../../../src/core/schema/input-schema';
import { respell } from '../../../src/core/schema/portable-name';
import { portableSchema } from '../../../src/core/schema/portable-schema';
import { portable } from '../../../src/transports/portable/portable';
import { StrictProvider } from '../../support/strict-provider';

const field = (x, rest = {}) => ({ type: 'object', properties: { x }, ...rest });
const move = z.object({ kind: z.literal('move'), to: z.string() });
const drop = z.object({ kind: z.literal('drop'), force: z.boolean().optional() });
const tree = z.object({ children: z.lazy(() => z.array(tree)) });

test.each([
  ['a root union', z.discriminatedUnion('kind', [move, drop]), { kind: 'move', to: 'b' }],
  ['a root intersection', z.intersection(move, z.object({ n: z.number() })), { kind: 'move', to: '', n: 1 }],
  ['a root list', z.array(z.string()), { input: ['a'] }],
  ['a root reference', { $ref: '#/definitions/A', definitions: { A: field({ type: 'string' }) } }, { x: '' }],
  ['a recursive root', tree, { children: [{ children: [] }] }],
  ['a tuple', z.object({ x: z.tuple([z.number(), z.string()]) }), { x: [1, 'a'] }],
  ['a Zod 3 tuple', z3.object({ x: z3.tuple([z3.number()]).rest(z3.string()) }), { x: [1, 'a'] }],
  ['an array without items', field({ type: ['array', 'null'] }), { x: [1] }],
  ['draft 4 bounds', field({ type: 'number', minimum: 0, exclusiveMinimum: true, id: 'x' }), { x: 1 }],
  ['a dangling reference', field({ $ref: '#/components/schemas/Gone' }), { x: 1 }],
  ['a loose pattern', field({ type: 'string', pattern: '^[\\w-.]+$' }), { x: 'a.b' }],
  ['empty values from Go', { type: '', properties: null, required: null }, {}],
  ['no keyword', {}, {}],
])('%s is sent in a form that a provider accepts', async (_, parameters, answer) => {
  const sent = portableSchema(await getInputSchema({ name: 'tool', parameters }));
  const prompt = { tools: [{ name: 'tool', parameters: sent }], messages: [{ role: 'user', text: 'Go' }] };
  expect(new StrictProvider().check(prompt)).toEqual([]);
  expect(new Ajv2020({ strict: false }).validate(sent, answer)).toBe(true);
  // The route reads what the transport has already made portable.
  expect(portableSchema(sent).properties).toEqual(sent.properties);
});

test('a merged union says which fields go together', async () => {
  const parameters = z.discriminatedUnion('kind', [move, drop]);
  expect(portableSchema(await getInputSchema({ name: 'tool', parameters }))).toMatchObject({
    description: 'Send one of these: { kind: "move", to }; { kind: "drop", force? }.',
    required: ['kind'],
  });
});

test('names are portable on the way out, and the app’s own on the way back', async () => {
  const call = (name, fields) => ({
    id: name,
    name,
    input: {},
    runsOn: 'browser',
    status: 'error',
    ...fields,
  });
  const toolCalls = [
    call('files.read'),
    call('made up!'),
    call('db.drop', { runsOn: 'server', approval: {} }),
  ];
  const tools = ['files.read', respell('files.read')].map((name) => ({ name, parameters: {} }));
  const messages = [{ role: 'assistant', toolCalls, parts: [{ type: 'tool_calls', toolCalls }] }];
  let sent;
  const transport = portable(async function* (request) {
    sent = request;
    for (const { name } of request.tools) yield { type: 'tool_call', id: name, name };
  });
  const answered = [];
  for await (const { name } of transport({ tools, messages })) answered.push(name);

  expect(answered).toEqual(['files.read', 'files_read_1yqgun6']);
  expect(sent.tools[0].name).toMatch(/^files_read_1yqgun6_\w+$/);
  const [message] = sent.messages;
  expect(message.toolCalls.map(({ name }) => name)).toEqual([
    sent.tools[0].name,
    respell('made up!'),
    'db.drop',
  ]);
  expect(message.parts[0].toolCalls).toEqual(message.toolCalls);
});
