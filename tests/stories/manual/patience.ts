/** The limit of one wait. These tests run at low priority beside others, so only a fault should reach it. */
export const PATIENCE = 120_000;

/** The limit of a walk through every page or story, whose steps have limits of their own. */
export const WHOLE_WALK = 2_400_000;
