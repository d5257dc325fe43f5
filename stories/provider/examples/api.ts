// Stands in for an app's own back end.
import { latency } from '../../fixtures/clock';

export interface User {
  email: string;
  team: string;
  role: string;
}

export interface Order {
  id: string;
  carrier: string;
  arrives: string;
}

const USERS: Record<string, User[]> = {
  acme: [
    { email: 'payroll@example.com', team: 'finance', role: 'owner' },
    { email: 'audit@example.com', team: 'finance', role: 'viewer' },
    { email: 'support@example.com', team: 'service', role: 'admin' },
  ],
  globex: [{ email: 'treasury@example.org', team: 'finance', role: 'admin' }],
};

const locations = new WeakMap<Order, Promise<string>>();

export const api = {
  async searchUsers(workspace: string, team: string, limit: number): Promise<User[]> {
    await latency(320);
    return (USERS[workspace] ?? []).filter((user) => user.team === team).slice(0, limit);
  },
  async deleteInvoice(id: string): Promise<{ deleted: string }> {
    await latency(480);
    return { deleted: id };
  },
  async createTicket(title: string, priority: string): Promise<Record<string, string>> {
    await latency(410);
    return { id: 'T-318', title, priority };
  },
  async getOrder(id: string): Promise<Order> {
    await latency(240);
    if (id !== 'A-1042') throw new Error(`There is no order ${id}.`);
    return { id, carrier: 'Parcel post', arrives: 'Friday' };
  },
  /** The same promise for the same order, as Suspense needs. */
  locate(order: Order): Promise<string> {
    const location = locations.get(order) ?? latency(1500).then(() => 'At the Porto depot');
    locations.set(order, location);
    return location;
  },
};
