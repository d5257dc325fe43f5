import { IconTruckDelivery } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import './shipment.css';

export function Shipment({ id, children }: { id: string; children: ReactNode }): ReactElement {
  return (
    <div className="shipment">
      <IconTruckDelivery aria-hidden stroke={1.5} size={28} />
      <div>
        <b>Order {id}</b>
        <div>{children}</div>
      </div>
    </div>
  );
}
