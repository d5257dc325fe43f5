/** Arguments are always an object, so a tool that takes a list or a single value gets it in this field. */
export const WRAPPER_FIELD = 'input';
