import 'toolcards/styles.css';
import { expect, onTestFinished, test } from 'vitest';
import { cdp } from 'vitest/browser';
import { SCENES, visit } from './scenes';

const TARGETS = 'button, a.tc-button, select, textarea, .tc-choice, [role=treeitem][aria-expanded]';
const setTouch = (enabled) => cdp().send('Emulation.setTouchEmulationEnabled', { enabled });

const sides = (frame) =>
  [...frame.querySelectorAll(TARGETS)].map((target) => ({
    name: target.ariaLabel ?? target.textContent,
    side: Math.min(target.offsetWidth, target.offsetHeight),
  }));

test.each(Object.keys(SCENES).filter((scene) => scene !== 'cards'))(
  'each target of %s is 44 px under a finger, and only there',
  async (scene) => {
    const underMouse = await visit(scene, {}, sides);
    expect(Math.min(...underMouse.map(({ side }) => side))).toBeLessThanOrEqual(26);
    onTestFinished(async () => void (await setTouch(false)));
    await setTouch(true);
    const underFinger = await visit(scene, { density: 'compact' }, sides);
    expect(underFinger.filter(({ side }) => side < 44)).toEqual([]);
  },
);
