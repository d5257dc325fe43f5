import { serve } from '@hono/node-server';
import { POST } from './route.js';

// The README only declares this function.
globalThis.isSignedIn = async (request) => request.headers.get('cookie') === 'session=ann';

serve({ fetch: POST, hostname: '127.0.0.1', port: 0 }, ({ port }) => process.send(port));
