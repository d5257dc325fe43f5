import { dirname, join, relative, resolve, sep } from 'node:path';
import { manifest, root } from './project.js';

/** The modules of core that load the Agent: its entry, and `agent` as a file or a folder. */
const AGENT_MODULE = /^core(\/index|\/agent(\/.*)?)?$/;

/** @param {string} file */
const inSource = (file) => relative(join(root, 'src'), file).replaceAll(sep, '/');

/** An ESLint rule: imports between the folders of src/ go one way. @type {import('eslint').Rule.RuleModule} */
export const importDirection = {
  meta: { type: 'problem', schema: [{ type: 'object' }] },
  create(context) {
    const [{ mayImport, withoutAgent }] = context.options;
    const [folder = '', ...rest] = inSource(context.filename).split('/');
    if (rest.length === 0) return {};

    /** @param {string} specifier @param {boolean} typesOnly @returns {string | undefined} */
    function findFault(specifier, typesOnly) {
      if (specifier.split('/')[0] === manifest.name) return 'Inside src/, import by relative path.';
      if (!specifier.startsWith('.')) return undefined;
      const target = inSource(resolve(dirname(context.filename), specifier));
      const allowed = [folder, ...(mayImport[folder] ?? [])];
      if (!allowed.includes(target.split('/')[0]))
        return `${folder}/ may import only from ${allowed.join(', ')}.`;
      if (withoutAgent.includes(folder) && !typesOnly && AGENT_MODULE.test(target)) {
        return `${folder}/ must not load the Agent. Import the helper from its own file in core/.`;
      }
      return undefined;
    }

    return {
      /** @param {import('eslint').Rule.Node & { source?: { value?: unknown }, importKind?: string, exportKind?: string }} node */
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration'(node) {
        if (typeof node.source?.value !== 'string') return;
        const message = findFault(node.source.value, (node.importKind ?? node.exportKind) === 'type');
        if (message) context.report({ node, message });
      },
    };
  },
};
