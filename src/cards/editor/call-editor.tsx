'use client';

import {
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ComponentType,
  type ReactElement,
  type Ref,
} from 'react';
import { isRecord } from '../../core/values/json';
import type { ToolCallDisplay } from '../../core/call/display';
import type { JsonSchema } from '../../core/tool';
import { ErrorView } from '../../primitives/error-view/error-view';
import { ToolCardBody } from '../../primitives/tool-card/tool-card-body';
import { copyText } from '../../core/values/copy-text';
import { NO_SECRETS, type Secrets } from '../../core/values/secrets';
import { CallScope, useMasking } from '../../primitives/call-scope';
import { useLabels } from '../../theme/labels/use-labels';
import type { CardHost } from '../card-host';
import { FieldRow } from './field-row';
import { toFields, type Field } from './fields';
import { fieldOf, readField, readForm, type Drafts } from './read-form';

/** What the form shows, as input. Where that cannot be read, it gives nothing and the form says why. */
export type ReadInput = () => Record<string, unknown> | undefined;

interface EditorProps {
  call: ToolCallDisplay;
  read: Ref<ReadInput>;
}

export type Editor = ComponentType<EditorProps>;

const CONTROL = ':is(textarea, select, input, button)';
const MAX_ERRORS_AT_FIELD = 5;

/** The form for one tool. Where the tool gives no schema, the values decide the fields. */
export async function loadEditor(host: CardHost, name: string): Promise<Editor> {
  const schema = await host.getInputSchema?.(name).catch(() => undefined);
  return function ToolEditor(props) {
    return <CallEditor {...props} schema={schema} />;
  };
}

/** Whether a field is a secret, holds one or quotes one. */
function holdsSecret({ key, original }: Field, secrets: Secrets): boolean {
  if (secrets.keys.length === 0) return false;
  const entry = { [key]: original };
  return secrets.isSensitive(key) || copyText(entry, secrets) !== copyText(entry, NO_SECRETS);
}

/** Stands in for a card's body. The drafts live outside that body, so folding the card keeps them. */
function CallEditor({ call, read, schema }: EditorProps & { schema?: JsonSchema }): ReactElement {
  const labels = useLabels();
  const body = useRef<HTMLDivElement>(null);
  const [input] = useState(isRecord(call.input) ? call.input : call.arguments);
  const fields = useMemo(() => toFields(input, schema), [input, schema]);
  const [drafts, setDrafts] = useState<Drafts>(new Map());
  const [attempt, setAttempt] = useState<{ drafts: Drafts; input?: Record<string, unknown> }>();
  // Errors belong to the attempt that caused them. With a slow schema, that may not be the latest one.
  const [judged, setJudged] = useState({ errors: call.inputErrors, attempt });
  if (judged.errors !== call.inputErrors) setJudged({ errors: call.inputErrors, attempt });
  const seeksError = useRef(false);
  const { secrets } = useMasking();
  const secretFields = useMemo(
    () => new Set(fields.filter((field) => holdsSecret(field, secrets))),
    [fields, secrets],
  );
  // A message may quote a secret as it was edited, which the card's own scope does not know.
  const attempted = useMemo(() => ({ ...call, input: judged.attempt?.input }), [call, judged.attempt]);

  useImperativeHandle(read, () => () => {
    const edited = readForm(input, fields, drafts);
    setAttempt({ drafts, input: edited });
    seeksError.current = true;
    return edited;
  });

  useEffect(() => focusUnlessAway(body.current, CONTROL), []);
  useEffect(() => {
    const firstError = `[data-invalid][tabindex], [data-invalid] ${CONTROL}`;
    if (!seeksError.current || !body.current?.querySelector(firstError)) return;
    seeksError.current = false;
    focusUnlessAway(body.current, firstError);
  }, [attempt, judged]);

  const { inputErrors = [] } = call;
  const placed = inputErrors.map((error) => ({ ...error, field: fieldOf(error, fields) }));
  const unplaced = placed.filter(({ field }) => !field);

  function errorsAt(field: Field): string[] {
    const { key } = field;
    const draft = drafts.get(key);
    const problem = draft && draft === attempt?.drafts.get(key) && readField(field, draft).problem;
    if (problem) return [labels[problem]];
    if (draft !== judged.attempt?.drafts.get(key)) return [];
    return placed
      .filter((error) => error.field === field)
      .slice(0, MAX_ERRORS_AT_FIELD)
      .map(({ path, message }) => (path === key ? message : `${path.slice(key.length + 1)}: ${message}`));
  }

  return (
    <CallScope call={attempted} sensitive={secrets.keys}>
      <ToolCardBody ref={body} className="tc-editor" role="group" aria-label={labels.arguments}>
        {unplaced.length > 0 && (
          // The view itself would give up the focus when StrictMode tries its unmounting.
          <div data-invalid tabIndex={-1}>
            <ErrorView inputErrors={unplaced} />
          </div>
        )}
        {fields.length === 0 && <div className="tc-muted">{labels.noArguments}</div>}
        {fields.map((field) => (
          <FieldRow
            key={field.key}
            field={field}
            draft={drafts.get(field.key) ?? field.initial}
            secret={secretFields.has(field)}
            errors={errorsAt(field)}
            onChange={(draft) => {
              seeksError.current = false;
              setDrafts((before) => new Map(before).set(field.key, draft));
            }}
          />
        ))}
      </ToolCardBody>
    </CallScope>
  );
}

/** Loading and validating take time, in which the person may have gone on to type elsewhere. */
function focusUnlessAway(body: HTMLElement | null, selector: string): void {
  if (!body) return;
  const { activeElement } = body.getRootNode() as Document | ShadowRoot;
  // Safari gives a pressed button's focus to whatever is around it.
  const isNear =
    !activeElement || activeElement.contains(body) || body.parentElement?.contains(activeElement);
  if (isNear) body.querySelector<HTMLElement>(selector)?.focus();
}
