'use client';

import { useContext, useState, type ReactElement } from 'react';
import { useClientLayoutEffect } from '../../primitives/use-client-layout-effect';
import { BindingContext } from '../../provider/binding';
import { electSpeaker, useMountedParts } from '../mounted-parts';
import { AnswerAnnouncer } from './answer-announcer';

/** Announces answers for bubbles that an app lists by itself. Of all that are mounted, at most one speaks. */
export function StandInAnnouncer(): ReactElement | null {
  const binding = useContext(BindingContext);
  const parts = useMountedParts();
  const [speaks, setSpeaks] = useState(false);
  // A quick answer could end before a passive effect has had its turn.
  useClientLayoutEffect(() => {
    if (!parts) return;
    parts.speakers.add(setSpeaks);
    electSpeaker(parts);
    return () => {
      parts.speakers.delete(setSpeaks);
      electSpeaker(parts);
    };
  }, [parts]);
  return speaks && binding ? <AnswerAnnouncer turns={binding.turns} /> : null;
}
