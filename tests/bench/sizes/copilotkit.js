export * from '@copilotkit/react-core/v2';
