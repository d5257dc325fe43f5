import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import ts from 'typescript';
import { root } from '../../scripts/lib/project.js';
import {
  describeClasses,
  describeKeys,
  describeTokens,
  folderOf,
  type KeyRow,
} from '../component-page/sections.ts';
import { readStyles } from '../component-page/styles.ts';

async function parse(path: string): Promise<ts.SourceFile> {
  return ts.createSourceFile(path, await readFile(join(root, path), 'utf8'), ts.ScriptTarget.Latest, true);
}

const commentOn = (node: ts.Node): string =>
  ts
    .getJSDocCommentsAndTags(node)
    .map(({ comment }) => ts.getTextOfJSDocComment(comment))
    .join('\n');

/** The value of the first property of this name under `node`. */
function find(node: ts.Node, name: string): ts.Expression | undefined {
  if (ts.isPropertyAssignment(node) && node.name.getText() === name) return node.initializer;
  return node.forEachChild((child) => find(child, name));
}

/** A string, or lists of strings, as it is written in the source. */
function literal(node?: ts.Node): unknown {
  if (node && ts.isArrayLiteralExpression(node)) return node.elements.map(literal);
  return node && ts.isStringLiteralLike(node) ? node.text : undefined;
}

async function describeProps(name: string): Promise<string> {
  const files = await readdir(join(root, 'src'), { recursive: true });
  const file = files.find((path) => basename(path) === `${folderOf(name)}.tsx`);
  const { statements = [] } = file ? await parse(join('src', file)) : {};
  return statements
    .filter(ts.isInterfaceDeclaration)
    .filter((declaration) => declaration.name.text.endsWith('Props'))
    .flatMap(({ members }) => members.map((prop) => `- \`${prop.getText()}\` ${commentOn(prop)}`))
    .join('\n');
}

/** What `ComponentPage` shows, as Markdown. It reads the story file, which only a browser could run. */
export async function componentText(name: string, importPath: string): Promise<string> {
  const declarations = (await parse(importPath)).statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations);
  const named = (wanted: string): ts.Node | undefined =>
    declarations.find((each) => each.name.getText() === wanted);
  const [meta, composition] = [named('meta'), named('Composition')];
  const page = meta && find(meta, 'page');
  const keys = literal(page && find(page, 'keys')) as KeyRow[] | undefined;
  const styles = readStyles(
    (literal(page && find(page, 'styles')) as string[] | undefined) ?? [folderOf(name)],
  );
  const states = declarations
    .filter((each) => each.type?.getText() === 'Story' && each !== composition && commentOn(each))
    .map((story) => `- ${String(literal(find(story, 'name')) ?? story.name.getText())}: ${commentOn(story)}`);
  const fence = (code: string): string => `\`\`\`tsx\n${code}\n\`\`\``;

  return [
    meta && commentOn(meta),
    fence(`import { ${name} } from 'toolcards';`),
    `## Props\n\n${await describeProps(name)}`,
    states.length > 0 && `## States\n\n${states.join('\n')}`,
    composition &&
      `## Composition\n\n${commentOn(composition)}\n\n${fence(find(composition, 'render')?.getText() ?? '')}`,
    styles.classes.length > 0 &&
      `## Tokens\n\n${describeTokens(styles)}\n\n## Classes\n\n${describeClasses(styles)}`,
    keys && `## Keyboard\n\n${describeKeys(keys)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
