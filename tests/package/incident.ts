import type { Browser } from 'playwright';
import { expect } from 'vitest';
import { ANTHROPIC } from '../support/providers/anthropic';
import { startProvider } from '../support/providers/provider-server';
import { copyReadmeExample, forkRoute } from './readme-example';
import { buildSite, visit } from './site';

/** Works through the incident on the README's page, with its tools in a server's process. */
export async function runIncident(browser: Browser, app: string) {
  const model = await startProvider(ANTHROPIC, [
    {
      calls: [
        ['a', 'read_logs', { service: 'checkout' }],
        ['b', 'run_query', { sql: 'select * from slow_queries' }],
      ],
    },
    { text: 'The pool runs out.', calls: [['c', 'fetch_page', { host: 'status.example.com' }]] },
    { text: 'I will run the tests.', calls: [['d', 'run_command', { command: 'npm test -- checkout' }]] },
    { text: 'The tests pass.', calls: [['e', 'deploy', { service: 'checkout' }]] },
    { text: 'A restart would help.', calls: [['f', 'restart_database', { cluster: 'shop-primary' }]] },
    { text: 'Checkout is fast again.' },
  ]);
  const route = await forkRoute(app, 'incident.js', model.url);
  await copyReadmeExample(app);
  const chat = await visit(browser, await buildSite(app, ['readme']), 'readme', [], async (request) =>
    fetch(route.url, { method: 'POST', headers: request.headers, body: await request.text() }),
  );

  await chat.send('Why is checkout slow?');
  await (await chat.card('fetch_page', 'error')).getByText('503 from status.example.com').waitFor();
  await chat.card('run_command', 'approval_requested');
  await chat.press('Allow');

  await chat.page.getByRole('radio', { name: 'Everywhere' }).click();
  await chat.page.getByRole('group', { name: 'deploy' }).getByRole('button', { name: 'Send' }).click();
  const deploy = await chat.card('deploy', 'executing');
  await deploy.getByText('Draining instance 1').waitFor();
  await deploy.getByText('Rolling out').waitFor();
  route.server.send('go on');

  await chat.card('restart_database', 'approval_requested');
  await chat.press('Deny');
  await chat.page.getByRole('log').getByText('Checkout is fast again.').waitFor();
  const command = await chat.card('run_command', 'completed');
  await command.getByRole('button', { name: /^run_command/ }).click();
  await command.getByText('PASS', { exact: true }).waitFor();
  expect(model.results()).toEqual([
    'checkout waited 2.1 s for a connection',
    '[{"table":"carts","mean_ms":912.4}]',
    'The status page is down.',
    '{"exitCode":0}',
    '{"deployed":"Everywhere"}',
    'The user declined this tool call. It did not run.',
  ]);
  expect(JSON.stringify(model.bodies)).not.toMatch(/503 from|pay\.test|Draining|Rolling/);
}
