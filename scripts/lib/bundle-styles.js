import { join } from 'node:path';
import { bundle } from 'lightningcss';
import { root } from './project.js';

/** src/styles.css with its imports inlined, minified. With no `targets`, modern CSS is left as written. */
export function bundleStyles() {
  return bundle({ filename: join(root, 'src/styles.css'), minify: true }).code;
}
