export { aiSdkTransport, type AiSdkTransportOptions } from './ai-sdk/ai-sdk-transport';
export type { HttpTransportOptions } from './http/http-options';
export type { Script, ScriptedResponse, ScriptedToolCall } from './scripted/script';
export { scriptedTransport, type ScriptedTransportOptions } from './scripted/scripted-transport';
