export { agUiTransport, type AgUiTransportOptions } from './ag-ui/ag-ui-transport';
export type { AgUiDecision, AgUiInterrupt, AgUiInterruptHandling } from './ag-ui/answers';
export type { AgUiThreadChange } from './ag-ui/thread-reporter';
export { aiSdkTransport, type AiSdkTransportOptions } from './ai-sdk/ai-sdk-transport';
export { toolCallFromUIPart } from './ai-sdk/tool-call-from-ui-part';
export type { PartChat as UIPartChat, ToolPart as UIToolPart } from './ai-sdk/ui-part';
export { messagesFromAnthropic } from './histories/from-anthropic';
export { messagesFromOpenAi } from './histories/from-openai';
export { messagesFromUIMessages, type UIMessagesChat } from './histories/from-ui-messages';
export type { HttpTransportOptions } from './http/http-options';
export { openAiTransport, type OpenAiTransportOptions } from './openai/openai-transport';
export type {
  Script,
  ScriptedResponse,
  ScriptedToolCall,
  ServerWork as ScriptedServerWork,
} from './scripted/script';
export { scriptedTransport, type ScriptedTransportOptions } from './scripted/scripted-transport';
