export const MAX_ARGUMENT_BYTES = 10 * 1024 * 1024;
export const MAX_ARGUMENT_DEPTH = 200;
export const MAX_CALLS_PER_STEP = 500;
export const DEFAULT_MAX_STEPS = 25;

export const TOO_LARGE = 'The arguments are larger than the limit of 10 MB.';
export const TOO_DEEP = 'The arguments are nested deeper than the limit of 200 levels.';
export const TOO_MANY_CALLS = 'The model made more than the limit of 500 tool calls in one step.';
