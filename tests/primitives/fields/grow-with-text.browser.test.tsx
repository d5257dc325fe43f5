import { useRef } from 'react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { useGrowWithText } from '../../../src/primitives/use-grow-with-text';

function Box({ text, width }) {
  const box = useRef(null);
  useGrowWithText(box, text);
  return <textarea ref={box} readOnly rows={1} value={text} style={{ boxSizing: 'border-box', width }} />;
}

test('without field-sizing, a box shows all its text as the text and the width change', async () => {
  const supports = vi.spyOn(CSS, 'supports').mockReturnValue(false);
  onTestFinished(() => supports.mockRestore());
  const long = 'word '.repeat(30);
  const { container, rerender } = await render(<Box text="short" width={300} />);
  const box = container.querySelector('textarea');
  const oneRow = box.offsetHeight;

  await rerender(<Box text={long} width={300} />);
  expect(box.offsetHeight).toBeGreaterThan(oneRow);
  expect(box.scrollHeight).toBe(box.clientHeight);

  await rerender(<Box text={long} width={120} />);
  await expect.poll(() => box.scrollHeight - box.clientHeight).toBe(0);

  await rerender(<Box text="short" width={120} />);
  expect(box.offsetHeight).toBe(oneRow);
});
