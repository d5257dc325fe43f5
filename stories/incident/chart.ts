const LATENCY_MS = [910, 940, 890, 930, 905, 420, 130, 110, 118, 105, 112, 108];
const BEFORE_THE_FIX_MS = [105, 112, 108, 118, 110, 380, 720, 910, 940, 890, 930, 905];
const [WIDTH, HEIGHT] = [720, 200];

/** Stands in for a monitoring service: a PNG of the latency before and after the fix. */
export function drawLatencyChart(latencies: readonly number[] = LATENCY_MS): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw the chart.');
  pen.fillStyle = '#1c2030';
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const slot = WIDTH / latencies.length;
  latencies.forEach((latency, index) => {
    const height = (latency / 1000) * HEIGHT;
    pen.fillStyle = latency > 400 ? '#f0777b' : '#4ecb83';
    pen.fillRect(index * slot + 8, HEIGHT - height, slot - 16, height);
  });
  return canvas.toDataURL();
}

/** What the person attaches to their question. */
export function latencyScreenshot(): File {
  const base64 = drawLatencyChart(BEFORE_THE_FIX_MS).replace(/^.*,/, '');
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return new File([bytes], 'latency.png', { type: 'image/png' });
}
