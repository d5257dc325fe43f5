import { makeTool, tick } from './harness';

/** A tool that runs until the test settles it. `runs` has one entry for each time it began. */
export function heldTool(name, fields = {}) {
  const runs = [];
  const execute = (args, _context, call) =>
    new Promise((resolve, reject) => {
      const andSettle = (end) => (value) => {
        end(value);
        return tick();
      };
      runs.push({ ...call, args, resolve: andSettle(resolve), reject: andSettle(reject) });
    });
  return { tool: makeTool(name, { execute, ...fields }), runs };
}
