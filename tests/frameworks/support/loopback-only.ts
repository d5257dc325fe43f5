import { afterAll, expect } from 'vitest';

// The config turns off each framework's telemetry. This refuses a fetch that a later version might add.
const refused: string[] = [];
const realFetch = globalThis.fetch;

globalThis.fetch = async (input, init) => {
  const url = new URL(input instanceof Request ? input.url : input);
  if (url.hostname === '127.0.0.1') return realFetch(input, init);
  refused.push(url.href);
  throw new Error(`These tests stay on loopback, so ${url.href} was not fetched.`);
};

afterAll(() => expect(refused, 'requests to other hosts').toEqual([]));
