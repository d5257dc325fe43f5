import { join } from 'node:path';
import ts from 'typescript';
import { entries, root } from '../../scripts/lib/project.js';

/** The release's public types, with a namespace for each entry point. */
export const RELEASED_TYPES = join(import.meta.dirname, '0.1.0/types.d.ts');

export const modules = entries.filter(({ source }) => source.endsWith('.ts'));

const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);

/** Today's source and the release's types in one program, so that the checker can compare them. */
export const program = ts.createProgram(
  [...modules.map(({ source }) => source), RELEASED_TYPES],
  ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options,
);

export const checker = program.getTypeChecker();
