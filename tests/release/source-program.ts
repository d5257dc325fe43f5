import { join } from 'node:path';
import ts from 'typescript';
import { entries, root } from '../../scripts/lib/project.js';

export const modules = entries.filter(({ source }) => source.endsWith('.ts'));

const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);

export const program = ts.createProgram(
  modules.map(({ source }) => source),
  ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options,
);

export const checker = program.getTypeChecker();
