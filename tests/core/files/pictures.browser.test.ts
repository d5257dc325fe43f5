import { Agent, type TransportRequest } from 'toolcards/core';
import { expect, test } from 'vitest';
import { shownResult } from '../../../src/transports/files/tool-pictures';
import { toDataUrl } from '../../../src/core/files/data-url';
import { callEvent, FINISH, makeTool, text } from '../harness';

const MB = 2 ** 20;

/** A picture whose top left quarter is red, and whose lower half has `noisyRows` that do not compress. */
async function draw(width: number, height: number, type: string, noisyRows = 0) {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  context.fillStyle = 'red';
  context.fillRect(0, 0, width / 2, height / 2);
  if (noisyRows) {
    const noise = context.createImageData(width, noisyRows);
    let seed = 1;
    for (let at = 0; at < noise.data.length; at++)
      noise.data[at] = at % 4 === 3 ? 255 : (seed = (seed * 48271) % 2147483647) % 256;
    context.putImageData(noise, 0, height / 2);
  }
  return new Uint8Array(await (await canvas.convertToBlob({ type, quality: 1 })).arrayBuffer());
}

/** The JPEG as a phone saves it when held upright: on its side, with a mark that says to turn it clockwise. */
function turned(jpeg: Uint8Array) {
  const hex = 'ffe10022457869660000' + '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000';
  const exif = Uint8Array.from(hex.match(/../g), (byte) => parseInt(byte, 16));
  return new Blob([jpeg.slice(0, 2), exif, jpeg.slice(2)]);
}

async function look(url: string) {
  const blob = await (await fetch(url)).blob();
  const bitmap = await createImageBitmap(blob);
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
  context.drawImage(bitmap, 0, 0);
  return {
    size: [bitmap.width, bitmap.height],
    bytes: blob.size,
    hasExif: (await blob.slice(0, 100).text()).includes('Exif'),
    colourAt: (x: number, y: number) =>
      [...context.getImageData(x, y, 1, 1).data].map((each) => Math.round(each / 255)).join(''),
  };
}

function start(shots: string[] = []) {
  const requests: TransportRequest[] = [];
  async function* transport(request: TransportRequest) {
    const count = requests.push(request);
    yield count <= shots.length ? callEvent(`c${count}`, 'shoot') : text('Seen.');
    yield FINISH;
  }
  const agent = new Agent({
    transport,
    tools: [makeTool('shoot', { execute: () => shots[requests.length - 1] })],
  });
  return {
    agent,
    calls: () =>
      requests.at(-1).messages.flatMap((message) => (message.role === 'user' ? [] : message.toolCalls)),
    async attach(file: File) {
      await agent.sendMessage('', { files: [file] });
      return { ...agent.getMessages()[0].parts[0], ...requests[0].messages[0].parts[0] } as Record<
        string,
        string
      >;
    },
  };
}

test('a photo of over 6 MB is scaled, stands upright, and says that it was changed', async () => {
  const photo = new File([turned(await draw(4000, 3000, 'image/jpeg', 600))], 'photo.jpg');
  expect(photo.size).toBeGreaterThan(6 * MB);
  const { url, mediaType, notice } = await start().attach(photo);
  const { size, bytes, hasExif, colourAt } = await look(url);
  expect([mediaType, notice, size, hasExif, bytes < MB]).toEqual([
    'image/jpeg',
    'scaled',
    [1500, 2000],
    false,
    true,
  ]);
  expect([colourAt(1490, 10), colourAt(10, 10)]).toEqual(['1001', '0001']);
});

test('a small photo is turned too', async () => {
  const { url } = await start().attach(new File([turned(await draw(40, 30, 'image/jpeg'))], 'photo.jpg'));
  expect(await look(url)).toMatchObject({ size: [30, 40], hasExif: false });
});

test.each([
  ['fits', () => draw(2000, 1000, 'image/png')],
  ['cannot be drawn', async () => (await draw(3000, 10, 'image/png')).slice(0, 30)],
])('a picture that %s goes as it is', async (_name, make) => {
  const bytes = await make();
  const { url, notice } = await start().attach(new File([bytes], 'a.png'));
  expect([url, notice]).toEqual([toDataUrl(bytes, 'image/png'), undefined]);
});

test('eight screenshots of 1.5 MB all arrive, and their cards keep the originals', async () => {
  const bytes = await draw(1440, 900, 'image/png', 340);
  expect(bytes.length).toBeGreaterThan(1.5 * MB);
  const shot = toDataUrl(bytes, 'image/png');
  const { agent, calls } = start(Array(8).fill(shot));
  await agent.sendMessage('Look');
  expect(calls().map(({ pictures }) => pictures.length)).toEqual(Array(8).fill(1));
  const newest = await look(calls()[7].pictures[0].url);
  expect([newest.size, newest.bytes < MB / 2, newest.colourAt(1400, 10)]).toEqual([
    [1440, 900],
    true,
    '1111',
  ]);
  expect(agent.getToolCall('c8').result === shot).toBe(true);
});

test('the model learns the scale of a screenshot that was too tall', async () => {
  const { agent, calls } = start([toDataUrl(await draw(1000, 10_000, 'image/png'), 'image/png')]);
  await agent.sendMessage('Look');
  const { text: words, pictures } = shownResult(calls()[0]);
  expect([words, pictures[0].mediaType]).toEqual(['[Picture 1, attached at 20% of its size]', 'image/png']);
  expect((await look(pictures[0].url)).size).toEqual([200, 2000]);
});
