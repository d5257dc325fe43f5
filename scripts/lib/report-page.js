import { createElement as h } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

/** @typedef {import('./visual-changes.js').Change} Change */

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
body { margin: 32px; background: light-dark(#f5f5f7, #17171b); }
h1 { margin: 0; font-size: 24px; }
h2 { margin: 36px 0 8px; font-size: 16px; }
small, figcaption { color: light-dark(#62626e, #9f9fad); font-size: 13px; font-weight: 400; }
li { overflow-wrap: anywhere; }
.images { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 16px; }
figure { margin: 0; }
img { display: block; max-width: 100%; margin-top: 4px; outline: 1px solid #8885; }
body:has(#full-size:checked) .images { grid-template-columns: repeat(3, max-content); }
`;

/** @param {string} caption @param {Buffer | undefined} image */
function figure(caption, image) {
  const src = image && `data:image/png;base64,${image.toString('base64')}`;
  return h(
    'figure',
    null,
    h('figcaption', null, caption),
    src ? h('img', { src, alt: caption }) : 'No baseline yet',
  );
}

/** @param {Change} change */
function section({ shot, scheme, before, after, difference, pixels }) {
  const verdict = before ? `changed pixels: ${pixels?.toLocaleString('en')}` : 'new story';
  return h(
    'section',
    { key: shot + scheme },
    h('h2', null, `${shot} `, h('small', null, `${scheme} · ${verdict}`)),
    h(
      'div',
      { className: 'images' },
      figure('Before', before),
      figure('After', after),
      figure('Difference', difference),
    ),
  );
}

/** One HTML page that holds its own images. @param {Change[]} changes @param {string[]} failures */
export function reportPage(changes, failures) {
  const added = changes.filter(({ before }) => !before).length;
  const title = `Screenshots: ${changes.length - added} changed, ${added} new`;
  const page = h(
    'html',
    { lang: 'en' },
    h('head', null, h('meta', { charSet: 'utf-8' }), h('title', null, title), h('style', null, STYLE)),
    h(
      'body',
      null,
      h('h1', null, title),
      changes.length > 0 &&
        h('p', null, 'If these are meant, run ', h('code', null, 'npm run test:visual:update'), '.'),
      changes.length > 0 &&
        h('label', null, h('input', { type: 'checkbox', id: 'full-size' }), ' Show at full size'),
      changes.map(section),
      h('h2', null, `Failed checks (${failures.length})`),
      h('ul', null, ...failures.map((name) => h('li', null, name))),
    ),
  );
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}
