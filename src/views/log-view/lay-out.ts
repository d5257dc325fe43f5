import ansiRegex from 'ansi-regex';

export type Color = 'red' | 'yellow' | 'green' | 'cyan' | 'blue' | 'magenta' | 'gray';

/** How a run of text looks. Each field becomes a data attribute of its element. */
export interface Look {
  color?: Color;
  fill?: Color;
  bold?: '';
  italic?: '';
  underline?: '';
  strike?: '';
}

/** Takes each colour code of a log in turn, and gives the look of the text after it. */
export type Pen = (code: string) => Look | undefined;

export interface Run {
  text: string;
  look?: Look;
}

export type Line = Run[];

/* eslint-disable no-control-regex -- these are the control characters that a terminal obeys */
const CONTROL = /* @__PURE__ */ (() => new RegExp(`(${ansiRegex().source}|[\r\b\u0007])`))();
const COMMAND = /^\u001b\[([\d;:]*)([mKGD])$/;
const REWRITES = /\r(?!$)|[\b]|\u001b\[\d*[KGD]/;
const UNFINISHED_CODE = /\u001b(?:\[[\d;:?]{0,64})?$/;
/* eslint-enable no-control-regex */

/** The lines that a terminal would show. Codes that neither colour nor rewrite a line are left out. */
export function layOut(text: string, pen?: Pen): Line[] {
  let look: Look | undefined;

  function layOutLine(line: string): Line {
    // Most lines are never rewritten, and need no cell for each character.
    const hasCells = REWRITES.test(line);
    const cells: Run[] = [];
    let column = 0;
    line.split(CONTROL).forEach((part, index) => {
      if (index % 2 === 0) {
        while (part && cells.length < column) cells.push({ text: ' ' });
        for (const cell of hasCells ? part : [part]) cells[column++] = { text: cell, look };
        return;
      }
      const [, argument, command] = COMMAND.exec(part) ?? [];
      const amount = Number(argument) || 0;
      if (command === 'm') look = pen?.(part);
      else if (!hasCells) return;
      else if (part === '\r') column = 0;
      else if (part === '\b' || command === 'D') column = Math.max(0, column - (amount || 1));
      else if (command === 'G') column = Math.min(cells.length, (amount || 1) - 1);
      else if (command === 'K') {
        if (amount === 1) cells.fill({ text: ' ' }, 0, column + 1);
        else cells.length = amount === 0 ? Math.min(cells.length, column) : 0;
      }
    });
    return joinCells(cells);
  }

  const whole = text.replace(UNFINISHED_CODE, '');
  const lines = whole.split('\n').map(layOutLine);
  // A final line break ends the last line, and starts no new one.
  if (lines.at(-1)?.length === 0) lines.pop();
  return lines;
}

function joinCells(cells: Run[]): Line {
  const runs: Line = [];
  for (const { text, look } of cells) {
    const last = runs.at(-1);
    if (last && last.look === look) last.text += text;
    else if (text) runs.push({ text, look });
  }
  return runs;
}

export function textOf(line: Line): string {
  return line.map((run) => run.text).join('');
}
