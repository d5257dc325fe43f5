import { AgentChat, createToolHelper, type Transport } from 'toolcards';
import { check } from '../check';
import { CITIES, mark, received } from '../inputs';
import { settle, settleFully, stream, until } from '../pace';
import type { Scenario } from '../scenario';
import { Stage } from '../stage';
import { count } from '../texts';
import { providerChat } from './provider-chat';

const PIECES = 60;
const LINES_AT_ONCE = 1000;

/** A line as a test runner prints it, in colour. */
function lineOf(index: number): string {
  const outcome = index % 17 === 0 ? '\x1b[31m✗\x1b[39m' : '\x1b[32m✓\x1b[39m';
  return received(
    ` ${outcome} orders/${CITIES[index % CITIES.length]}.test.ts > ships ${mark(index)} \x1b[2m${index % 300} ms\x1b[22m\n`,
  );
}

const transport: Transport = async function* () {
  yield { type: 'tool_call', id: 'live', name: 'run_command', input: { command: 'npm test' } };
  yield { type: 'finish' };
};

/** A running tool prints one line a frame, after `size` lines. */
export const logOutput: Scenario = async function* (contender, { size }) {
  let print: ((text: string) => void) | undefined;
  const tool = createToolHelper()({
    name: 'run_command',
    description: 'Runs a command.',
    parameters: { type: 'object', properties: { command: { type: 'string' } } },
    execute(_args, _context, { reportOutput, signal }) {
      print = reportOutput;
      return new Promise((resolve) => signal.addEventListener('abort', resolve));
    },
  });
  const stage = new Stage(contender, [], () =>
    providerChat({ transport, tools: [tool], children: <AgentChat /> }),
  );
  await stage.mount(0);
  await settle();
  stage.chat.send('Run the tests.');
  await until('the tool runs', () => print);
  check(print, 'The tool does not run.');

  for (let from = 0; from < size; from += LINES_AT_ONCE)
    print(count(Math.min(LINES_AT_ONCE, size - from), (index) => lineOf(from + index)).join(''));
  await settle();
  stage.open(stage.lastCard);
  await stage.untilNearEnd(mark(size - 1));
  await settleFully();

  const lines = count(PIECES, (index) => lineOf(size + index));
  const printLine = print;
  yield () => stream(lines, 1, printLine);
  check(stage.showsNearEnd(mark(size + PIECES - 1)), 'The last line is not on screen.');
  return { stage, repeats: PIECES };
};
