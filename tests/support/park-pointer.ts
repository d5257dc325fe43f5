import { beforeEach } from 'vitest';
import { commands } from 'vitest/browser';

// The pointer stays where the last test left it, even in another file, and would hover what the next one draws.
beforeEach(() => commands.parkPointer());
