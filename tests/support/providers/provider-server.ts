import type { LanguageModel, ToolSet } from 'ai';
import type { ChatHandlerOptions } from 'toolcards/server';
import { expect, onTestFinished } from 'vitest';
import { sse, streamOf } from '../event-stream';
import { serve } from '../loopback';
import { StrictProvider, type Prompt } from '../strict-provider';

/** One answer of a model, in no provider's terms. It begins with signed reasoning. */
export interface ProviderStep {
  text?: string;
  /** A PNG in base64, which only Google's models draw. */
  picture?: string;
  calls?: [id: string, name: string, input: object][];
  /** A web search that the provider runs. Only Anthropic gives the call and the result in separate answers. */
  search?: 'whole' | 'failed' | 'call' | 'result';
  /** `hang` leaves the text unfinished and the connection open, and `cut` then closes it. Only Anthropic can `pause`. */
  ending?: 'token-limit' | 'hang' | 'cut' | 'pause';
}

/** A provider's wire format and rules, for one conversation. */
export interface Wire {
  /** The events of its answer number `n`, whose reasoning is signed `sig-n`. */
  answer: (step: ProviderStep, n: number) => object[];
  read: (body) => Prompt;
  /** The rules that this provider has beyond those of `StrictProvider`. */
  faults: (body) => Iterable<string>;
  forgetRead?: () => void;
  /** The signatures that a request gives back, in their order. */
  signatures: (body) => string[];
}

export interface Provider {
  name: string;
  wire: () => Wire;
  /** The provider's own package for that major version of `ai`, pointed at a loopback server. */
  connect: (major: 6 | 7, baseURL: string) => { model: LanguageModel; tools: ToolSet };
  providerOptions: ChatHandlerOptions['providerOptions'];
}

export const PAGE = { url: 'https://example.com/tides', title: 'Tides' };

/** A picture that no provider can decode, in base64. A request that holds it gets HTTP 400. */
export const DAMAGED_PICTURE = btoa('No picture at all.');

/** Answers each request with the next step. A request that breaks a rule gets HTTP 400, and fails the test. */
export async function startProvider(provider: Provider, steps: ProviderStep[]) {
  let wire = provider.wire();
  const strict = new StrictProvider();
  const bodies: Record<string, unknown>[] = [];
  const faults: string[] = [];
  onTestFinished(() => expect(faults).toEqual([]));

  const url = await serve(async (request) => {
    const body = (await request.json()) as Record<string, unknown>;
    if (JSON.stringify(body).includes(DAMAGED_PICTURE))
      return Response.json(
        {
          type: 'error',
          error: {
            type: 'invalid_request_error',
            code: 400,
            status: 'INVALID_ARGUMENT',
            message: 'Could not process image',
          },
        },
        { status: 400 },
      );
    const n = bodies.push(body);
    const step = steps[n - 1];
    const found = [...strict.check(wire.read(body)), ...wire.faults(body)];
    if (!step) found.push('the model has no more steps');
    faults.push(...found.map((fault) => `request ${n}: ${fault}`));
    if (!step || found.length > 0)
      return Response.json({ error: { message: found.join('; ') } }, { status: 400 });
    const events = wire.answer(step.ending === 'cut' ? { ...step, ending: 'hang' } : step, n);
    return streamOf([sse(...events)], step.ending === 'hang' ? 'hang' : 'close');
  });

  return {
    url,
    bodies,
    /** The next request may differ from what the model has read. */
    expectRewrite() {
      strict.expectReset();
      wire = provider.wire();
    },
    /** The same, where the provider still has the items that it stored. */
    expectRewind() {
      strict.expectReset();
      wire.forgetRead?.();
    },
    signatures: () => wire.signatures(bodies.at(-1)),
    /** The results in the latest request, in their order. */
    results: () =>
      wire.read(bodies.at(-1)).messages.flatMap(({ role, text }) => (role === 'tool' ? text : [])),
  };
}
