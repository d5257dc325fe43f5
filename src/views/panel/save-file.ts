/** Hands a `data:` or `blob:` address to the browser's downloads. No link stays that could open it as a page. */
export function saveFile(href: string, name: string): void {
  Object.assign(document.createElement('a'), { href, download: name }).click();
}
