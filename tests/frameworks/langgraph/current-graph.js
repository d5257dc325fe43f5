// LangGraph's server takes its graphs from files. It calls `graph` for each request, so a test can swap it.
let current;

export const graph = () => current;

export function setGraph(next) {
  current = next;
}
