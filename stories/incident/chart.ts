const LATENCY_MS = [910, 940, 890, 930, 905, 420, 130, 110, 118, 105, 112, 108];
const [WIDTH, HEIGHT] = [720, 200];

/** Stands in for a monitoring service: a PNG of the latency before and after the fix. */
export function drawLatencyChart(): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw the chart.');
  pen.fillStyle = '#1c2030';
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const slot = WIDTH / LATENCY_MS.length;
  LATENCY_MS.forEach((latency, index) => {
    const height = (latency / 1000) * HEIGHT;
    pen.fillStyle = latency > 400 ? '#f0777b' : '#4ecb83';
    pen.fillRect(index * slot + 8, HEIGHT - height, slot - 16, height);
  });
  return canvas.toDataURL();
}
