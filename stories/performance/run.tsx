import type { ReactElement } from 'react';
import { figure, range, type Spread } from './results';
import results from './results.json';

const time = (spread: Spread): string => `${figure(spread.median)} ms (${range(spread)})`;

export function DevStart(): ReactElement {
  const { react, toolcards } = results.devStart;
  return (
    <>
      {time(toolcards)} with a card, and {time(react)} with React alone
    </>
  );
}

export function Environment(): ReactElement {
  const { date, hardware, versions } = results;
  const software = Object.entries(versions).map((entry) => entry.join(' '));
  return (
    <>
      The run was made on {date}, on {hardware.system} with {hardware.cores} cores ({hardware.processor}) and{' '}
      {hardware.memoryGb} GB of memory. The load at its start was {hardware.loadAtStart}. The versions were{' '}
      {software.join(', ')}.
    </>
  );
}
