// What a person reads when a model ends badly, whatever the protocol calls that.
export const TOKEN_LIMIT = 'The model reached its token limit before it finished.';
export const CONTENT_FILTERED = 'A content filter stopped the response.';
export const MODEL_FAILED = 'The model failed before it finished.';
export const INTERRUPTED = 'The response was interrupted.';
