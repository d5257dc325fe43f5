import { spawn, type ChildProcess } from 'node:child_process';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser } from 'playwright';
import { afterAll, beforeAll, describe } from 'vitest';
import { root } from '../../scripts/lib/project.js';
import { RECIPE, testDesignSystem } from './design-system';
import { testExistingAgent } from './existing-agent';
import { installedVersion, run } from './install';
import { openServerPage, type OpenPage } from './server-page';

const NEXT = '../node_modules/next/dist/bin/next';

/** What the app needs beside React and toolcards. Next.js is too large to be a devDependency. */
export async function nextPackages() {
  const names = [
    ...['tailwindcss', 'lucide-react', 'class-variance-authority', 'tailwind-merge'],
    ...['typescript', '@types/react', '@types/node', '@ai-sdk/react'],
  ];
  const pinned = await Promise.all(
    names.map(async (name) => `${name}@${await installedVersion(root, name)}`),
  );
  return [...pinned, 'next@16.5.3', `@tailwindcss/postcss@${await installedVersion(root, 'tailwindcss')}`];
}

/** Builds the app inside an install, around the manual's own files. Gives its folder. */
async function buildNextApp(install: string) {
  const app = join(install, 'next-app');
  await cp(join(import.meta.dirname, 'next-app'), app, { recursive: true });
  await cp(RECIPE, join(app, 'components'), {
    recursive: true,
    filter: (file) => !file.endsWith('app-styles.ts'),
  });
  await cp(join(root, 'stories/back-ends/stored-runs/page.tsx'), join(app, 'app/runs/[id]/page.tsx'));
  await cp(join(root, 'tests/support/ai-route.ts'), join(app, 'server/ai-route.ts'));
  await run(app, process.execPath, NEXT, 'build');
  return app;
}

function addressOf(server: ChildProcess) {
  return new Promise<string>((resolve, reject) => {
    let printed = '';
    server.stdout!.on('data', (text) => {
      const [address] = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec((printed += text)) ?? [];
      if (address) resolve(address);
    });
    server.on('exit', () => reject(new Error(`Next.js did not start.\n${printed}`)));
  });
}

export function testNextApp(getInstall: () => Promise<string>, getBrowser: () => Browser) {
  let server: ChildProcess | undefined;
  let address: string;
  const open: OpenPage = (path) => openServerPage(getBrowser(), address + path);

  beforeAll(async () => {
    server = spawn(process.execPath, [NEXT, 'start', '--hostname', '127.0.0.1', '--port', '0'], {
      cwd: await buildNextApp(await getInstall()),
      env: { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    address = await addressOf(server);
  });
  afterAll(() => void server?.kill());

  describe('the recipe for a design system, with Tailwind', () => testDesignSystem(open));
  describe('the agent that a team already has', () => testExistingAgent(open));
}
