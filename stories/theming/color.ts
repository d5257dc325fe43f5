let canvas: OffscreenCanvasRenderingContext2D | null;

/** The sRGB bytes that the browser paints for any computed colour. */
function paint(color: string): number[] {
  canvas ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!canvas) throw new Error('Measuring a colour needs a 2D canvas.');
  canvas.clearRect(0, 0, 1, 1);
  canvas.fillStyle = color;
  canvas.fillRect(0, 0, 1, 1);
  return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

export function toHex(color: string): string {
  return `#${paint(color)
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('')}`;
}

export function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = paint(color)
    .map((byte) => byte / 255)
    .map((channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG 2's ratio between one element's text and another's opaque background. */
export function contrast(text: Element, ground: Element): number {
  const pair = [getComputedStyle(text).color, getComputedStyle(ground).backgroundColor].map(
    (color) => luminance(color) + 0.05,
  );
  return Math.max(...pair) / Math.min(...pair);
}
