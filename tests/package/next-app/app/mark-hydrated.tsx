'use client';

import { useEffect } from 'react';

export function MarkHydrated() {
  useEffect(() => document.body.setAttribute('data-hydrated', ''), []);
  return null;
}
