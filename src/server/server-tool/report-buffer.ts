import type { ToolProgress } from '../../core/call/display';
import { checkOutput, countLines } from '../../core/call/log';
import { MAX_OUTPUT_LENGTH } from '../../core/limits';
import { LIVE_REPORT, type LiveReport } from '../../core/live-report';
import type { Json } from '../../core/values/json';

/** How many characters a report repeats, for a page that did not draw the one before. */
const OVERLAP = 1000;

/** Holds what a call has reported since it was last taken. Of the log it holds no more than a card would keep. */
export class ReportBuffer {
  hasNews = false;
  #offset = 0;
  #line = 0;
  #text = '';
  #progress: ToolProgress | undefined;
  #result: Json | undefined;
  #isResultNew = false;

  constructor(private readonly callId: string) {}

  addOutput(text: string): void {
    checkOutput(text);
    this.#text += text;
    this.hasNews ||= text !== '';
    // Trimming copies the text, so it waits until there is much to trim.
    if (this.#text.length > 2 * MAX_OUTPUT_LENGTH) this.#keepLast(MAX_OUTPUT_LENGTH + OVERLAP);
  }

  setProgress({ value, total, message }: ToolProgress): void {
    this.#progress = { value, total, message };
    this.hasNews = true;
  }

  setResult(result: Json): void {
    this.#result = result;
    this.hasNews = this.#isResultNew = true;
  }

  take(isLast: boolean): LiveReport {
    this.#keepLast(MAX_OUTPUT_LENGTH + OVERLAP);
    const report: LiveReport = {
      toolcards: LIVE_REPORT,
      callId: this.callId,
      offset: this.#offset,
      line: this.#line,
      text: this.#text,
      ...(this.#progress && { progress: this.#progress }),
      ...(this.#result !== undefined && (this.#isResultNew || isLast) && { result: this.#result }),
      ...(isLast && { isLast }),
    };
    this.#keepLast(OVERLAP);
    this.hasNews = this.#isResultNew = false;
    return report;
  }

  #keepLast(length: number): void {
    const kept = this.#text.slice(-length).replace(/^[\udc00-\udfff]/, '');
    const dropped = this.#text.slice(0, this.#text.length - kept.length);
    this.#offset += dropped.length;
    this.#line += countLines(dropped);
    this.#text = kept;
  }
}
