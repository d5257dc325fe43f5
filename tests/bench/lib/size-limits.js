/** The most gzipped bytes that each part may always load. The benchmark and the size test both read them. */
export const SIZE_LIMITS = { badge: 7500, card: 40_000, runtime: 85_000, styles: 12_000 };
