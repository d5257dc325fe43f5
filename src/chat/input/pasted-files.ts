/**
 * The files that a paste should attach. Office programs put a picture of the copied cells or words beside
 * their text, and the text is what was meant. A file manager gives the files' names or paths as text.
 */
export function pastedFiles(clipboard: DataTransfer): File[] {
  const files = [...(clipboard.files ?? [])];
  const isRichText = clipboard.getData('text/html') !== '' && clipboard.getData('text/plain').trim() !== '';
  // A browser's "Copy image" may give the picture's address as its text.
  const isAddress = /^(https?|file|blob|data):\S+$/.test(clipboard.getData('text/plain').trim());
  return isRichText && !isAddress ? [] : files;
}
