/** Stands in for an app's own check. */
export const isSignedIn = async (_request: Request): Promise<boolean> => true;
