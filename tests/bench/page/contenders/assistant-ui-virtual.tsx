import type { Contender } from '../contender';
import { contender as template } from './assistant-ui';
import { chatWith } from './assistant-ui/runtime';
import { VirtualThread } from './assistant-ui/virtual-thread';

export const contender: Contender = {
  ...template,
  createWholeChat: chatWith(<VirtualThread />),
  virtualises: true,
};
