import type { ReactElement } from 'react';
import { figure, type Spread } from './results';
import results from './results.json';

const range = ({ median, min, max }: Spread): string =>
  `${figure(median)} ms (${figure(min)}–${figure(max)})`;

export function DevStart(): ReactElement {
  const { react, toolcards } = results.devStart;
  return (
    <>
      {range(toolcards)} with a card, and {range(react)} with React alone
    </>
  );
}

export function Environment(): ReactElement {
  const { date, hardware, versions } = results;
  const software = Object.entries(versions).map((entry) => entry.join(' '));
  return (
    <>
      Measured on {date}: {hardware.processor}, {hardware.cores} cores, {hardware.memoryGb} GB,{' '}
      {hardware.system}, at a load of {hardware.loadAtStart}. {software.join(', ')}.
    </>
  );
}
