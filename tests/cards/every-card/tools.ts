import { Agent } from 'toolcards/core';
import { scriptedTransport } from 'toolcards/transports';
import { vi } from 'vitest';
import { z } from 'zod';
import { makeTool } from '../../core/harness';

/** Waits for approval of `{ amount: 5000 }`, and offers all that a person can add to a decision. */
export const refund = (fields = {}) =>
  makeTool('refund', {
    parameters: z.object({ amount: z.number().max(9000, 'Too much.') }),
    input: { amount: 5000 },
    needsApproval: true,
    approvalOptions: { reason: true, edit: true, remember: true },
    execute: vi.fn(() => 'Refunded'),
    ...fields,
  });

export const argsOf = ({ execute }) => execute.mock.calls.map(([args]) => args);

/** A tool whose agent makes one call to `inner`. */
export const delegate = (name, inner, fields = {}) =>
  makeTool(name, {
    parameters: z.object({ token: z.string().optional() }),
    inner,
    async execute(_args, _context, { attach }) {
      const toolCalls = [{ name: inner.name, input: inner.input }];
      const agent = new Agent({ transport: scriptedTransport([{ toolCalls }, 'Found.']), tools: [inner] });
      attach(agent);
      await agent.sendMessage('Go');
      return 'Reported';
    },
    ...fields,
  });
