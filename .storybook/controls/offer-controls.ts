import type { ArgTypesEnhancer, StrictInputType } from 'storybook/internal/types';

/** Whether Storybook's JSON editor can hold the value without losing a part of it. */
function isData(value: unknown): boolean {
  if (typeof value === 'function' || typeof value === 'symbol' || typeof value === 'bigint') return false;
  if (typeof value !== 'object' || value === null) return true;
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && Object.values(value).every(isData);
}

/** A control, `false` for none, or `undefined` to let Storybook choose by the type. */
function controlFor(name: string, value: unknown, row?: StrictInputType): StrictInputType['control'] {
  if (!isData(value)) return false;
  if (row?.control !== undefined) return row.control;
  if (/^(icon)?color$/i.test(name)) return { type: 'color' };
  if (row?.type?.name === 'enum') return undefined;
  if (typeof value === 'string' || row?.table?.type?.summary === 'ReactNode') return { type: 'text' };
  // For an object that is not there, Storybook's "Set object" would pass `{}`, which fits no prop.
  return value !== undefined || ['boolean', 'number', 'string'].includes(row?.type?.name ?? '')
    ? undefined
    : false;
}

/**
 * A story offers a control for each prop that its `args` name, even as `undefined`. The other props stay in the
 * table without one, since most props change nothing in most states.
 */
export const offerControls: ArgTypesEnhancer = ({ argTypes, initialArgs, parameters }) =>
  Object.fromEntries(
    Object.keys({ ...argTypes, ...initialArgs }).map((name) => {
      const row = argTypes[name];
      const isOffered = parameters.__isArgsStory && name in initialArgs;
      const control = isOffered && controlFor(name, initialArgs[name], row);
      return [name, { name, ...row, ...(control !== undefined && { control }) }];
    }),
  );
