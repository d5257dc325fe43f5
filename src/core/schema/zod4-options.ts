import type { JsonSchema } from '../tool';

interface Conversion {
  zodSchema: { _zod: { def: { type: string } } };
  jsonSchema: object;
}

/** JSON has no dates or big integers, so the model is asked for text. `repair.ts` reads that text. */
const AS_TEXT: Record<string, JsonSchema> = {
  date: { type: 'string', format: 'date-time' },
  bigint: { type: 'string', pattern: '^-?\\d+$' },
};

export const ZOD_4_OPTIONS = {
  unrepresentable: 'any',
  override: ({ zodSchema, jsonSchema }: Conversion): void =>
    void Object.assign(jsonSchema, AS_TEXT[zodSchema._zod.def.type]),
} as const;
