import type { McpClient } from 'toolcards/mcp';

const inputSchema = { type: 'object' };
const annotations = { readOnlyHint: true };
const text = (words: string): object => ({ type: 'text', text: words });

const USAGE = {
  bucket: 'eu-archive',
  folders: [
    { path: 'invoices/', files: 1284, bytes: 96_422_118 },
    { path: 'exports/', files: 37, bytes: 412_900_544 },
  ],
};

/** A bar chart as a base64 PNG. Whole pixels keep it the same on every machine. */
function drawChart(): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: 340, height: 140 });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const fill = (colour: string, ...box: [number, number, number, number]): void => {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  };
  fill('#ffffff', 0, 0, 340, 140);
  for (const y of [24, 57, 90, 123]) fill('#e2e8f0', 16, y, 308, 1);
  [38, 52, 47, 71, 64, 88, 102].forEach((height, day) =>
    fill('#6366f1', 24 + day * 44, 123 - height, 28, height),
  );
  return canvas.toDataURL().replace(/.*,/, '');
}

const ANSWERS: Record<string, () => object> = {
  get_usage: () => ({ content: [text(JSON.stringify(USAGE))], structuredContent: USAGE }),
  read_policy: () => ({
    content: [text('Invoices are kept for ten years.\nExports are removed after 30 days.')],
  }),
  chart_uploads: () => ({ content: [{ type: 'image', mimeType: 'image/png', data: drawChart() }] }),
  report_uploads: () => ({
    content: [
      text('Uploads rose on four of the last six days.'),
      { type: 'image', mimeType: 'image/png', data: drawChart() },
    ],
  }),
  delete_folder: () => ({ content: [text('Deleted 37 files.')] }),
  list_files: () => ({ content: [text('There is no bucket named "us-archive".')], isError: true }),
};

/** Answers as a connected client would, so that the stories need no server. */
export const standInClient: McpClient = {
  listTools: async () => ({
    tools: [
      { name: 'get_usage', title: 'Get storage usage', inputSchema, annotations },
      { name: 'read_policy', title: 'Read retention policy', inputSchema, annotations },
      { name: 'chart_uploads', title: 'Chart uploads', inputSchema, annotations },
      { name: 'report_uploads', title: 'Report on uploads', inputSchema, annotations },
      { name: 'list_files', title: 'List files', inputSchema, annotations },
      { name: 'delete_folder', title: 'Delete folder', inputSchema },
    ],
  }),
  callTool: async ({ name }: { name: string }) => ANSWERS[name]?.() ?? { content: [] },
};
