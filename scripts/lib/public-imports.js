import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import ts from 'typescript';
import { entries, manifest } from './project.js';

const INDEX = entries.find(({ specifier }) => specifier === manifest.name)?.source ?? '';

/** What `toolcards` exports under its own name, each as `file#name`. @returns {Set<string>} */
function readExports() {
  const { statements } = ts.createSourceFile(INDEX, readFileSync(INDEX, 'utf8'), ts.ScriptTarget.Latest);
  return new Set(
    statements.filter(ts.isExportDeclaration).flatMap(({ exportClause, moduleSpecifier }) => {
      if (!exportClause || !ts.isNamedExports(exportClause)) return [];
      const file = resolve(dirname(INDEX), moduleSpecifier.text);
      return exportClause.elements
        .filter((each) => !each.propertyName)
        .map(({ name }) => `${file}#${name.text}`);
    }),
  );
}

/** An ESLint rule: a file takes only React and the names of `toolcards`, so a user can copy it. @type {import('eslint').Rule.RuleModule} */
export const publicImports = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const exported = readExports();
    /** @param {import('estree').Node} node */
    const refuse = (node) =>
      context.report({
        node,
        message:
          'A user cannot import this. Export it by name from src/index.ts, or move its use into a public part.',
      });
    return {
      ImportDeclaration(node) {
        if (node.source.value === 'react') return;
        const file = resolve(dirname(context.filename), String(node.source.value));
        if (node.specifiers.length === 0) refuse(node);
        for (const each of node.specifiers) if (!exported.has(`${file}#${each.imported?.name}`)) refuse(each);
      },
      'ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration[source]': refuse,
    };
  },
};
