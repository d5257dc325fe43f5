import { afterAll } from 'vitest';
import { commands } from 'vitest/browser';

// Chromium keeps a file open for each module that a page has fetched, until its next garbage collection.
// Open files never prompt a collection, so a long run would reach the system's limit and crash the browser.
afterAll(() => commands.collectGarbage());
