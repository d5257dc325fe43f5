import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import 'toolcards/styles.css';
import { App } from './reload-app';

// The test's own object, which outlives this page.
const { execute, suspendsOnAllow, onProblem } = window.frameElement.host;
addEventListener('error', ({ error }) => onProblem(error));
console.error = onProblem;

const app = <App execute={execute} suspendsOnAllow={suspendsOnAllow} />;
const root = document.getElementById('root');
root.innerHTML = renderToString(app);
hydrateRoot(root, app, { onRecoverableError: onProblem });
