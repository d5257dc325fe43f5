import { createRoot } from 'react-dom/client';
import 'toolcards/styles.css';
import { SavedChat } from './app';
import { SHAPES } from './saved';

const [, messages] = SHAPES.find(([name]) => name === document.title);
createRoot(document.querySelector('main')).render(<SavedChat messages={messages} />);
