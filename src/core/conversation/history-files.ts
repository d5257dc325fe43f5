import { base64Of, byteLengthOf } from '../files/data-url';
import { fileNote } from '../files/file-note';
import { MAX_FILE_BYTES_PER_MESSAGE, MAX_FILES_PER_REQUEST } from '../limits';
import type { Attachment, Entry, Step, UserEntry } from './records';

const UNREAD = 'it could not be read';
const EMPTY = 'it is empty';
const REMOTE = 'it is only a link';
const FAILED = 'the request that carried it failed. Ask for it again if you need it';
const NO_ROOM = 'this conversation has no room for more files';

/**
 * The files that a request leaves out, each with the note that stands in for it. Every request repeats the
 * history, so one file that a provider refuses, or too many of them, would otherwise fail all that follow.
 * The first files keep their place, since some providers refuse a change to what their model has read.
 */
export function leftOutFiles(entries: readonly Entry[]): Map<Attachment, string> {
  const failed = failedFiles(entries);
  const notes = new Map<Attachment, string>();
  let count = 0;
  let bytes = 0;

  function reasonAgainst(file: Attachment): string | undefined {
    if (file.url === undefined) return UNREAD;
    const base64 = base64Of(file.url);
    if (!base64) return base64 === undefined ? REMOTE : EMPTY;
    if (failed.has(file)) return FAILED;
    const size = byteLengthOf(base64);
    if (count === MAX_FILES_PER_REQUEST || bytes + size > MAX_FILE_BYTES_PER_MESSAGE) return NO_ROOM;
    count++;
    bytes += size;
    return undefined;
  }

  for (const file of entries.flatMap(filesOf)) {
    const reason = reasonAgainst(file);
    if (reason) notes.set(file, fileNote(file, reason));
  }
  return notes;
}

export function lacksRoom(entries: readonly Entry[], { files = [] }: UserEntry): boolean {
  const notes = leftOutFiles(entries);
  return files.some((file) => notes.get(file) === fileNote(file, NO_ROOM));
}

/** The files whose first request failed before the model said anything. A retry takes that error away. */
function failedFiles(entries: readonly Entry[]): Set<Attachment> {
  const failed = new Set<Attachment>();
  let untried: Attachment[] = [];
  for (const entry of entries) {
    if (entry.kind === 'user') untried = untried.concat(filesOf(entry));
    else if (entry.kind === 'reply') {
      const latest = entry.steps.findLast(({ parts }) => parts.length > 0);
      if (latest) untried = filesIn(latest);
    } else if (!entry.isLocal) for (const file of untried.splice(0)) failed.add(file);
  }
  return failed;
}

function filesOf(entry: Entry): Attachment[] {
  if (entry.kind === 'user') return entry.files ?? [];
  if (entry.kind === 'error') return [];
  return entry.steps.flatMap(filesIn);
}

function filesIn({ parts }: Step): Attachment[] {
  return parts.filter((part) => part.type === 'file');
}
