'use client';

import { useEffect, useLayoutEffect } from 'react';

// React 18 warns of a layout effect on the server.
export const useClientLayoutEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;
