'use client';

import { useContext, type ReactElement, type ReactNode } from 'react';
import { MASK } from '../../core/values/sensitive';
import { safeLink } from '../../primitives/source-list/safe-link';
import { PictureGlyph } from '../icons';
import { ComponentsContext } from './components';
import { isRelativeLink } from './relative-link';

interface LinkProps {
  address: string;
  isImage: boolean;
  isInLink: boolean;
  /** Without words, the address stands in for them. */
  children: ReactNode;
}

/** A link, or only its words where the address is not safe. An image is a link too, so it never loads by itself. */
export function MarkdownLink({ address, isImage, isInLink, children }: LinkProps): ReactElement {
  const { Link } = useContext(ComponentsContext);
  const link = safeLink(address);
  const words = (
    <>
      {isImage && <PictureGlyph />}
      {children ?? <span>{link?.place ?? address}</span>}
    </>
  );
  // The tooltip shows the address. A title that the model wrote could claim that the link leads elsewhere.
  if (!isInLink && !address.includes(MASK)) {
    const Anchor = Link ?? 'a';
    if (link) {
      return (
        <Anchor href={link.href} title={link.href} target="_blank" rel="noreferrer">
          {words}
        </Anchor>
      );
    }
    if (Link && isRelativeLink(address)) {
      return (
        <Link href={address} title={address}>
          {words}
        </Link>
      );
    }
  }
  return <span title={isInLink ? undefined : address}>{words}</span>;
}
