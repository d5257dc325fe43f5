'use client';

import { useCallback, useRef } from 'react';

/** Gives an image its picture. A file's object URL lasts only while the image is on the page. */
export function usePictureSource(picture: Blob | string): {
  src: string | undefined;
  ref: (image: HTMLImageElement | null) => void;
} {
  const lent = useRef<string>(undefined);
  const ref = useCallback(
    (image: HTMLImageElement | null) => {
      if (lent.current) URL.revokeObjectURL(lent.current);
      lent.current = undefined;
      if (image && typeof picture !== 'string') image.src = lent.current = URL.createObjectURL(picture);
    },
    [picture],
  );
  return { src: typeof picture === 'string' ? picture : undefined, ref };
}
