import { dirname, join, relative } from 'node:path';
import { fromMarkdown } from 'mdast-util-from-markdown';
import ts from 'typescript';
import { visit } from 'unist-util-visit';
import { root } from '../../scripts/lib/project.js';

export type Page = { path: string; text: string };
type Block = { page: string; file: string; title?: string; fenceLine: number; code: string };

function blocksOf({ path, text }: Page): Block[] {
  const blocks: Block[] = [];
  // MDX has no HTML blocks or indented code, either of which would hide a fence inside a component.
  const tree = fromMarkdown(text, { extensions: [{ disable: { null: ['htmlFlow', 'codeIndented'] } }] });
  visit(tree, 'code', ({ lang, meta, value, position }) => {
    if (lang !== 'ts' && lang !== 'tsx' && lang !== 'typescript') return;
    const fenceLine = position!.start.line;
    blocks.push({
      page: path,
      file: `${path}.${fenceLine}.${lang === 'tsx' ? 'tsx' : 'ts'}`.replaceAll('\\', '/'),
      title: meta?.match(/title="([^"]+)"/)?.[1],
      fenceLine,
      code: value,
    });
  });
  return blocks;
}

/** The titled block that an import names: the nearest above the importer, or else the first below it. */
function importedBlock(blocks: Block[], importer: Block, specifier: string): Block | undefined {
  const bare = (name: string) => name.replace(/\.tsx?$/, '');
  const wanted = bare(join(dirname(importer.title ?? '.'), specifier));
  const named = blocks.filter(
    (block) =>
      block !== importer && block.page === importer.page && block.title && bare(join(block.title)) === wanted,
  );
  return named.findLast((block) => block.fenceLine < importer.fenceLine) ?? named[0];
}

/** Compiles each code block of the pages as a module, with all of stories/. Gives `path:line: message` lines. */
export function checkPages(pages: Page[]): string[] {
  const blocks = pages.flatMap(blocksOf);
  const blockAt = new Map(blocks.map((block) => [block.file, block]));
  const { options, fileNames } = ts.getParsedCommandLineOfConfigFile(
    join(root, 'stories/tsconfig.json'),
    { moduleDetection: ts.ModuleDetectionKind.Force, types: ['vite/client', 'node'] },
    {
      ...ts.sys,
      onUnRecoverableConfigFileDiagnostic: ({ messageText }) => {
        throw new Error(ts.flattenDiagnosticMessageText(messageText, '\n'));
      },
    },
  )!;

  const host = ts.createCompilerHost(options);
  const cache = ts.createModuleResolutionCache(root, host.getCanonicalFileName, options);
  host.readFile = (file) => blockAt.get(file)?.code ?? ts.sys.readFile(file);
  host.resolveModuleNameLiterals = (literals, from) =>
    literals.map(({ text }) => {
      const importer = blockAt.get(from);
      const block = importer && text.startsWith('.') && importedBlock(blocks, importer, text);
      if (!block) return ts.resolveModuleName(text, from, options, host, cache);
      return {
        resolvedModule: {
          resolvedFileName: block.file,
          extension: block.file.endsWith('x') ? '.tsx' : '.ts',
        },
      };
    });

  const program = ts.createProgram([...fileNames, ...blockAt.keys()], options, host);
  return ts.getPreEmitDiagnostics(program).map(({ file, start = 0, messageText }) => {
    const message = ts.flattenDiagnosticMessageText(messageText, '\n');
    if (!file) return message;
    const block = blockAt.get(file.fileName);
    const line = file.getLineAndCharacterOfPosition(start).line + 1 + (block?.fenceLine ?? 0);
    return `${relative(root, block?.page ?? file.fileName)}:${line}: ${message}`;
  });
}
