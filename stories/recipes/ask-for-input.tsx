import { IconMapPin } from '@tabler/icons-react';
import { createToolHelper } from 'toolcards';
import { z } from 'zod';

const address = z.object({
  street: z.string().trim().min(1),
  city: z.string().trim().min(1),
  zip: z
    .string()
    .trim()
    .regex(/^\d{5}(-\d{4})?$/, 'Enter five digits, such as 97205.')
    .meta({ title: 'ZIP code' }),
});

const tool = createToolHelper();

export const askForAddress = tool({
  name: 'ask_for_address',
  displayName: 'Delivery address',
  icon: IconMapPin,
  iconColor: '#db2777',
  description: 'Asks the user for a delivery address in the United States.',
  parameters: z.object({ question: z.string().min(1).describe('What to ask, and why') }),
  // The card shows the question itself.
  summary: () => '',
  async execute({ question }, _context, { ask }) {
    const answer = await ask({ message: question, schema: address });
    return answer ?? 'The user gave no address.';
  },
});
