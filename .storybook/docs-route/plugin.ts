import { getRequestListener } from '@hono/node-server';
import type { StoryIndex } from 'storybook/internal/types';
import type { Plugin } from 'vite';
import { root } from '../../scripts/lib/project.js';
import type * as Answer from './answer.ts';
import { isLocalRequest } from './local-request.ts';
import { readModelSettings } from './model-settings.ts';

const PATH = '/api/ask-the-docs';

/** Serves the chat route of "Ask the docs" from the dev server, and tells the story that it is there. */
export function docsRoute(getIndex: () => Promise<StoryIndex>, env = process.env): Plugin {
  const settings = readModelSettings(env);
  return {
    name: 'toolcards:docs-route',
    apply: 'serve',
    config: () => ({
      define: { 'import.meta.env.DOCS_ROUTE': JSON.stringify({ api: PATH, model: settings?.name }) },
    }),
    configureServer(server) {
      const listener = getRequestListener(
        async (request) => {
          // Vite loads the route, because Node cannot resolve the package's own sources.
          const source = `${root}.storybook/docs-route/answer.ts`;
          const { answer } = (await server.ssrLoadModule(source)) as typeof Answer;
          return answer(request, await getIndex(), settings);
        },
        { overrideGlobalObjects: false, errorHandler: reportFailure },
      );
      server.middlewares.use(PATH, (request, response) => {
        if (isLocalRequest(request)) void listener(request, response);
        else response.writeHead(403).end('This route answers only its own Storybook, opened at localhost.');
      });
    },
  };
}

function reportFailure(error: unknown): Response {
  console.error(error);
  return new Response('The route failed. The terminal of `npm start` has the cause.', { status: 500 });
}
