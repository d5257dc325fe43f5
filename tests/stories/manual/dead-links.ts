/** The links of page `from` that lead nowhere. `anchors` has the element ids of every docs page and story. */
export function deadLinks(from: string, links: string[], anchors: Map<string, string[]>) {
  return links.filter((link) => {
    if (URL.canParse(link)) return false;
    // Published under a folder, as on GitHub Pages, where a link that starts at the root is dead.
    const { pathname, searchParams, hash } = new URL(link, 'https://example.com/manual/');
    if (!/^\/manual\/(index\.html|iframe\.html)?$/.test(pathname)) return true;
    const id = searchParams.get('path')?.replace(/^\/(docs|story)\//, '') ?? searchParams.get('id') ?? from;
    const ids = anchors.get(id);
    return !ids || (hash !== '' && !ids.includes(decodeURIComponent(hash.slice(1))));
  });
}
