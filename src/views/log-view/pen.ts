import Anser from 'anser';

type Color = 'red' | 'yellow' | 'green' | 'cyan' | 'blue' | 'magenta' | 'gray';

/** How a run of text looks. Each field becomes a data attribute of its element. */
export interface Look {
  color?: Color;
  fill?: Color;
  bold?: '';
  italic?: '';
  underline?: '';
  strike?: '';
}

/** Takes the parameters of each colour code of a log in turn, and gives the look of the text after it. */
export type Pen = (parameters: string) => Look | undefined;

const HUES: Color[] = ['red', 'yellow', 'green', 'cyan', 'blue', 'magenta'];

/** The nearest of the theme's colours. A log's own could be the background's, and hide its text. */
function nearestColor(rgb: string | null): Color | undefined {
  if (!rgb) return undefined;
  const [red = 0, green = 0, blue = 0] = rgb.split(',').map(Number);
  const high = Math.max(red, green, blue);
  if (high - Math.min(red, green, blue) < 40) return high > 60 && high < 180 ? 'gray' : undefined;
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return HUES.at(Math.round(angle / (Math.PI / 3)));
}

/** Anser reads semicolons only. After a colon comes a colour's value or an underline's shape. */
function withoutColons(parameters: string): string {
  return parameters
    .replace(/\b([34]8):2:\d*:(\d+:\d+:\d+)/g, '$1:2:$2')
    .replace(/\b4:(\d)/g, (_all, shape) => (shape === '0' ? '24' : '4'))
    .replaceAll(':', ';');
}

/** A pen for one reading of a log. Concealed and blinking text are drawn as ordinary text. */
export function createPen(): Pen {
  const anser = new Anser();
  return (parameters): Look | undefined => {
    const { fg, bg, decorations } = anser.processChunkJson(`${withoutColons(parameters)}m`, {}, true);
    const flag = (name: Anser.DecorationName): '' | undefined =>
      decorations.includes(name) ? '' : undefined;
    const reversed = decorations.includes('reverse');
    const look: Look = {
      color: nearestColor(fg) ?? (decorations.includes('dim') ? 'gray' : undefined),
      fill: reversed ? (nearestColor(fg) ?? 'gray') : nearestColor(bg),
      bold: flag('bold'),
      italic: flag('italic'),
      underline: flag('underline'),
      strike: flag('strikethrough'),
    };
    return Object.values(look).some((value) => value !== undefined) ? look : undefined;
  };
}
