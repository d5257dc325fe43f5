import 'toolcards/styles.css';
import { expect, test } from 'vitest';
import source from '../../../src/theme/replacements?raw';
import { SCENES, visit } from './scenes';

const names = [.../type ToolCardPartName =[^;]+;/.exec(source)[0].matchAll(/\| '([\w-]+)'/g)].map(
  ([, name]) => name,
);
const classNames = Object.fromEntries(names.map((name) => [name, `own-${name} too`]));

test('each class lands on every element of its name, and on no other', async () => {
  const landed = new Set();
  const missed = new Set();
  for (const scene of Object.keys(SCENES)) {
    await visit(scene, { classNames }, (frame) => {
      for (const name of names)
        for (const part of frame.querySelectorAll(`.tc-${name}, .own-${name}`))
          (part.matches(`.tc-${name}.own-${name}.too`) ? landed : missed).add(name);
    });
  }
  expect(names).toContain('thread-popover');
  expect(names.filter((name) => missed.has(name) || !landed.has(name))).toEqual([]);
});
