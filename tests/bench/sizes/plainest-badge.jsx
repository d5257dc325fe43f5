import { createRoot } from 'react-dom/client';
import { StatusBadge } from 'toolcards';

createRoot(document.body.appendChild(document.createElement('main'))).render(
  <StatusBadge status="completed" />,
);
