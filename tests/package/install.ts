import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { root } from '../../scripts/lib/project.js';

// A git hook sets GIT_DIR and the like, which would point the copy's commands at the checkout.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_')));

/** Gives a command's output. A failure's message holds all that the command printed. */
export async function run(cwd: string, command: string, ...args: string[]) {
  const settings = {
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    NEXT_TELEMETRY_DISABLED: '1',
  };
  const options = { cwd, env: { ...env, ...settings } };
  try {
    return (await promisify(execFile)(command, args, options)).stdout;
  } catch (cause) {
    const { message, stdout } = cause as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`, { cause });
  }
}

/** Runs one of the checkout's own tools in another folder. */
export function runTool(cwd: string, name: string, ...args: string[]) {
  return run(cwd, join(root, 'node_modules/.bin', name), ...args);
}

// npm installs every devDependency before it builds from a git URL. These take minutes, and the build uses none.
const NOT_FOR_THE_BUILD =
  /storybook|lint|vitest|playwright|chromatic|font|oxfmt|@typescript|arethetypes|modelcontext|ag-ui|ai-sdk|^ai[67]|^openai$|-lowest$|heroicons|bootstrap|tailwind/;

async function dropTestTools(manifestFile: string) {
  const manifest = JSON.parse(await readFile(manifestFile, 'utf8'));
  for (const name of Object.keys(manifest.devDependencies)) {
    if (NOT_FOR_THE_BUILD.test(name)) delete manifest.devDependencies[name];
  }
  await writeFile(manifestFile, JSON.stringify(manifest));
}

/** Commits the checkout's files as they are now to a new repository, and gives its git URL. */
export async function copyRepository(folder: string) {
  const listed = await run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  const files = listed.split('\0').filter((file) => file && existsSync(join(root, file)));
  await Promise.all(files.map((file) => cp(join(root, file), join(folder, file))));
  await dropTestTools(join(folder, 'package.json'));
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  await run(folder, 'git', 'init', '--quiet');
  await run(folder, 'git', 'add', '--all');
  await run(
    folder,
    'git',
    ...settings.flatMap((each) => ['-c', each]),
    'commit',
    '--quiet',
    '--no-verify',
    '-m',
    'Copy',
  );
  return `git+${pathToFileURL(folder)}`;
}

/** Builds and packs the copy, which leaves the checkout's dist/ alone, and gives the tarball's path. */
export async function pack(repository: string) {
  await symlink(join(root, 'node_modules'), join(repository, 'node_modules'));
  const output = await run(repository, 'npm', 'pack', '--silent');
  return join(repository, output.trim().split('\n').at(-1)!);
}

/** Makes an app from a fixture folder and a manifest with no dependencies, then runs `npm install`. */
export async function installApp(folder: string, fixture: string, ...installArgs: string[]) {
  await cp(join(import.meta.dirname, fixture), folder, { recursive: true });
  await writeFile(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  await run(folder, 'npm', 'install', ...installArgs);
  return folder;
}

export async function installedVersion(app: string, name: string): Promise<string> {
  return JSON.parse(await readFile(join(app, 'node_modules', name, 'package.json'), 'utf8')).version;
}
