// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- No import can declare a virtual module.
/// <reference path="./virtual.d.ts" />
import { Markdown, Subheading } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';
import type { StrictArgTypes } from 'storybook/internal/types';
import types from 'virtual:public-types';
import { SourceFile } from '../source-file';
import { describeFields } from './sections';

const namesIn = (code: string): string[] =>
  (code.match(/\b[A-Z]\w+/g) ?? []).filter((name) => Object.hasOwn(types, name));

/** The types that the props name, and then those that these name in turn. */
function typesOf(argTypes: StrictArgTypes): string[] {
  const names = new Set(Object.values(argTypes).flatMap(({ table }) => namesIn(table?.type?.summary ?? '')));
  for (const name of names) {
    const type = types[name] ?? '';
    const code = typeof type === 'string' ? type : type.map((field) => field.type).join();
    for (const inner of namesIn(code)) names.add(inner);
  }
  return [...names];
}

/** Spells out each type that a props table only names. */
export function PropTypes({ argTypes }: { argTypes: StrictArgTypes }): ReactElement | undefined {
  const names = typesOf(argTypes);
  if (names.length === 0) return undefined;
  return (
    <>
      <Subheading>Types</Subheading>
      {names.map((name) => {
        const type = types[name] ?? '';
        return (
          <details key={name} className="prop-type" open={names.length === 1}>
            <summary>{name}</summary>
            {typeof type === 'string' ? (
              <SourceFile code={`type ${name} = ${type};`} language="tsx" />
            ) : (
              <Markdown>{describeFields(type)}</Markdown>
            )}
          </details>
        );
      })}
    </>
  );
}
