import { createElement, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import App from './app.tsx';

createRoot(globalThis.document.getElementById('root')).render(
  createElement(StrictMode, null, createElement(App)),
);
