export * from '@assistant-ui/react';
