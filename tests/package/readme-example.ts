import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import ts from 'typescript';
import { onTestFinished } from 'vitest';
import { codeBlocks } from '../stories/docs/code-blocks';

/** Writes the page and the route of the installed package's README into its app, word for word. */
export async function copyReadmeExample(app: string) {
  const text = await readFile(join(app, 'node_modules/toolcards/README.md'), 'utf8');
  const blocks = codeBlocks({ path: 'README.md', text });
  const blockWith = (name: string) => blocks.find(({ code }) => code.includes(name))!.code;
  await writeFile(join(app, 'app.tsx'), blockWith('<AgentProvider'));
  const options = { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2022 };
  await writeFile(join(app, 'route.js'), ts.transpile(blockWith('createChatHandler('), options));
}

/** Serves a route from a process of its own, whose Anthropic package talks to `modelUrl`. */
export async function forkRoute(app: string, script: string, modelUrl: string) {
  const env = { ANTHROPIC_BASE_URL: modelUrl, ANTHROPIC_API_KEY: 'dummy' };
  const server = fork(script, { cwd: app, env, execArgv: [] });
  onTestFinished(() => void server.kill());
  const exit = once(server, 'exit').then(() => Promise.reject(new Error('The route did not start.')));
  const [port] = await Promise.race([once(server, 'message'), exit]);
  return { server, url: `http://127.0.0.1:${port}` };
}
