import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { LangGraphAgent } from '@ag-ui/langgraph';
import { startServer } from '@langchain/langgraph-api/server';
import { beforeAll } from 'vitest';
import type { Backend } from '../support/backend';
import type { Framework } from '../support/live-chat';
import { serveAgent } from '../support/serve-agent';
import { setGraph } from './current-graph.js';

let deploymentUrl: string;

beforeAll(async () => {
  // The server saves its threads under its working folder.
  const cwd = await mkdtemp(join(tmpdir(), 'toolcards-langgraph-'));
  const graphs = { admin: `${relative(cwd, join(import.meta.dirname, 'current-graph.js'))}:graph` };
  const { host, cleanup } = await startServer({ host: '127.0.0.1', port: 0, nWorkers: 1, cwd, graphs });
  deploymentUrl = `http://${host}`;
  return async () => {
    await cleanup();
    await rm(cwd, { recursive: true });
  };
});

/** A graph on LangGraph's own server, behind its AG-UI adapter with these settings. */
export function langGraph(createGraph: (backend: Backend) => unknown, settings = {}): Framework {
  return (backend) => {
    setGraph(createGraph(backend));
    return serveAgent(() => new LangGraphAgent({ deploymentUrl, graphId: 'admin', ...settings }));
  };
}
