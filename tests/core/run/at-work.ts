import { callEvent, FINISH, makeTool, setUp, tick } from '../harness';

/** A chat whose one call, `a`, is running. The test uses its handle, and says when it ends. */
export async function atWork(fields = {}, input = {}, options = {}) {
  const handles = [];
  let settle;
  const execute = (_args, _context, handle) => {
    handles.push(handle);
    return new Promise((resolve, reject) => (settle = { resolve, reject }));
  };
  const chat = setUp({ tools: [makeTool('work', { execute, ...fields })], ...options });
  await chat.send();
  await chat.respond(callEvent('a', 'work', input), FINISH);
  return {
    ...chat,
    handles,
    handle: handles[0],
    call: () => chat.calls()[0],
    end: (result?) => (settle.resolve(result), tick()),
    fail: (error) => (settle.reject(error), tick()),
  };
}
