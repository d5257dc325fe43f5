import type { ReactElement } from 'react';

export function SeatMeter({ used, total }: { used: number; total: number }): ReactElement {
  return (
    <div style={{ display: 'flex', alignItems: 'center', gap: 3 }}>
      {Array.from({ length: total }, (_, seat) => (
        <span
          key={seat}
          style={{ flex: 1, height: 14, borderRadius: 3, background: seat < used ? '#14b8a6' : '#8883' }}
        />
      ))}
      <span style={{ marginInline: 8 }}>
        {used} of {total} seats taken
      </span>
    </div>
  );
}
