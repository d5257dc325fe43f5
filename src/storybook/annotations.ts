import type { ProjectAnnotations, Renderer } from 'storybook/internal/types';
import '../styles.css';
import './story.css';

/** Scheme and appearance are attributes of the page, so a test can switch them without rendering again. */
const annotations: ProjectAnnotations<Renderer> = {
  initialGlobals: { scheme: 'light', appearance: 'card', direction: 'ltr' },
  globalTypes: {
    scheme: menu('Colour scheme', [
      { value: 'light', title: 'Light', icon: 'sun' },
      { value: 'dark', title: 'Dark', icon: 'moon' },
    ]),
    appearance: menu('Appearance of the cards', [
      { value: 'card', title: 'Card', icon: 'component' },
      { value: 'quiet', title: 'Quiet', icon: 'menu' },
    ]),
    direction: menu('Direction of the text', [
      { value: 'ltr', title: 'LTR', icon: 'alignleft' },
      { value: 'rtl', title: 'RTL', icon: 'alignright' },
    ]),
  },
  decorators: [
    (story, { globals, userGlobals, viewMode, canvasElement }) => {
      // On a docs page the toolbar decides, even where one of its stories fixes its own scheme.
      const { scheme, appearance } = viewMode === 'docs' ? userGlobals : globals;
      Object.assign(document.documentElement.dataset, { tcScheme: scheme, tcAppearance: appearance });
      if (canvasElement instanceof HTMLElement) {
        if (globals.direction === 'rtl') canvasElement.dir = 'rtl';
        else canvasElement.removeAttribute('dir');
      }
      return story();
    },
  ],
};

function menu(description: string, items: { value: string; title: string; icon: string }[]): object {
  return { description, toolbar: { dynamicTitle: true, items } };
}

export default annotations;
