/**
 * Runs in the preview or the manager: whether every story is drawn, with the views that load on demand. Storybook
 * reloads the preview if it has to leave a story sooner.
 */
export function isSettled(): boolean {
  const frame = document.querySelector<HTMLIFrameElement>('#storybook-preview-iframe');
  const view = frame?.contentWindow ?? window;
  const renders: { phase?: string }[] | undefined = Reflect.get(view, '__STORYBOOK_PREVIEW__')?.storyRenders;
  return (
    renders?.every(({ phase }) => phase === 'finished') === true &&
    !view.document.querySelector('.tc-value[aria-busy]')
  );
}
