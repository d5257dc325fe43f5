import type { Transport } from 'toolcards/core';
import { aiSdkTransport, type HttpTransportOptions } from 'toolcards/transports';
import { AG_UI_BACK_END } from '../support/ag-ui-agent';
import { aiRoute, callTool, finish, say, transcript } from '../support/ai-route';
import { LOWEST_SDKS, SDKS } from '../support/ai-versions';
import type { Handler } from '../support/loopback';
import { OPENAI_BACK_END } from '../support/openai-server';
import { fromModelCall } from '../support/prompts';
import type { Prompt } from '../support/strict-provider';

/** One model call, in no protocol's terms. */
export interface ModelStep {
  text?: string;
  calls?: [id: string, name: string, input: unknown][];
  hitsTokenLimit?: boolean;
}

/** A transport with a server made from its protocol's official package. */
export interface BackEnd {
  name: string;
  connect: (url: string, options?: HttpTransportOptions) => Transport;
  /** `heard` gives the model's latest prompt, in the form of `transcript`, and `prompts` all that it has had. */
  route: (steps: ModelStep[]) => { handler: Handler; heard: () => string[]; prompts: () => Prompt[] };
  /** Text in the first event of those that end a response properly. */
  endMarker: string;
}

/** Each of these passes the conformance suite. */
export const BACK_ENDS: BackEnd[] = [
  ...[...SDKS, ...LOWEST_SDKS].map(({ name, sdk }): BackEnd => ({
    name: `aiSdkTransport with ${name}`,
    connect: (api, options) => aiSdkTransport({ api, ...options }),
    route(steps) {
      const { handler, modelCalls } = aiRoute(
        steps.map(({ text, calls = [], hitsTokenLimit }) => [
          ...(text ? say(text) : []),
          ...calls.flatMap((call) => callTool(...call)),
          ...(hitsTokenLimit ? [finish('length')] : []),
        ]),
        { sdk },
      );
      return {
        handler,
        heard: () => transcript(modelCalls.at(-1)),
        prompts: () => modelCalls.map(fromModelCall),
      };
    },
    endMarker: '"type":"finish"',
  })),
  AG_UI_BACK_END,
  OPENAI_BACK_END,
];
