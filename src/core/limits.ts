export const MAX_ARGUMENT_BYTES = 10 * 1024 * 1024;
export const MAX_ARGUMENT_DEPTH = 200;
export const MAX_CALLS_PER_STEP = 500;
export const DEFAULT_MAX_STEPS = 25;
