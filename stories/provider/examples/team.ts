// Stands in for an app's own back end.
import { latency } from '../../fixtures/clock';

export const team = {
  async invite({ email }: { email: string }): Promise<{ invited: string }> {
    await latency(360);
    return { invited: email };
  },
};
