export { ChatMessageContent } from '@mui/x-chat';
export { ChatProvider, useChat } from '@mui/x-chat/headless';
