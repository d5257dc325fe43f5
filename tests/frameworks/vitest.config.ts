import { defineConfig } from 'vitest/config';
import { aliases } from '../../scripts/lib/project.js';

export default defineConfig({
  resolve: { alias: aliases },
  test: {
    include: ['tests/frameworks/**/*.test.ts'],
    setupFiles: ['tests/frameworks/support/loopback-only.ts'],
    // LangGraph's server loads this file with Node's own import, and the tests must get the same copy.
    server: { deps: { external: [/\/current-graph\.js$/] } },
    silent: 'passed-only',
    testTimeout: 60_000,
    hookTimeout: 120_000,
    env: {
      MASTRA_TELEMETRY_DISABLED: '1',
      MASTRA_OFFLINE: 'true',
      MASTRA_AUTO_REFRESH_PROVIDERS: 'false',
      LANGSMITH_TRACING: 'false',
      LANGSMITH_TRACING_V2: 'false',
      LANGCHAIN_TRACING: '',
      LANGCHAIN_TRACING_V2: 'false',
      LOG_LEVEL: 'error',
    },
  },
});
