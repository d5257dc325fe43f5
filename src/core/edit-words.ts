import type { Json, JsonObject } from './values/json';

const EDITED = 'The user edited the arguments before allowing this call.';

/** The result of an edited call, as the model reads it. */
export function editedResult(edit: Json, result: Json): JsonObject {
  return { note: EDITED, arguments: edit, result };
}

/** What follows any other outcome of an edited call. */
export function editNote(edit: Json): string {
  return ` ${EDITED} They were: ${JSON.stringify(edit)}`;
}
