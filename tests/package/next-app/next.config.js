import { dirname } from 'node:path';

// The packages are installed one folder up.
export default { output: 'export', turbopack: { root: dirname(import.meta.dirname) } };
