export type { Script, ScriptedResponse, ScriptedToolCall } from './scripted/script';
export { scriptedTransport, type ScriptedTransportOptions } from './scripted/scripted-transport';
