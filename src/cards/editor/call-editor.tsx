'use client';

import {
  useEffect,
  useImperativeHandle,
  useMemo,
  useState,
  type ComponentType,
  type ReactElement,
  type Ref,
} from 'react';
import { isRecord } from '../../core/values/json';
import type { ToolCallDisplay } from '../../core/call/display';
import type { JsonSchema } from '../../core/tool';
import { CallScope, useMasking } from '../../primitives/call-scope';
import { ErrorView } from '../../primitives/error-view/error-view';
import { FieldRow } from '../../primitives/fields/field-row';
import { toFields } from '../../primitives/fields/fields';
import { plainError } from '../../primitives/fields/plain-error';
import { CONTROL, focusUnlessAway, useForm } from '../../primitives/fields/use-form';
import { ToolCardBody } from '../../primitives/tool-card/tool-card-body';
import { FORM_LABELS } from '../../theme/labels/form';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import type { CardHost } from '../card-host';

/** What the form shows, as input. Where that cannot be read, it gives nothing and the form says why. */
export type ReadInput = () => Record<string, unknown> | undefined;

interface EditorProps {
  call: ToolCallDisplay;
  read: Ref<ReadInput>;
}

export type Editor = ComponentType<EditorProps>;

/** The form for one tool. Where the tool gives no schema, the values decide the fields. */
export async function loadEditor(host: CardHost, name: string, callId: string): Promise<Editor> {
  const schema = await host.getInputSchema?.(name, callId).catch(() => undefined);
  return function ToolEditor(props) {
    return <CallEditor {...props} schema={schema} />;
  };
}

/** Stands in for a card's body. The drafts live outside that body, so folding the card keeps them. */
function CallEditor({ call, read, schema }: EditorProps & { schema?: JsonSchema }): ReactElement {
  const labels = useLabelsOf(FORM_LABELS);
  const [input] = useState(isRecord(call.input) ? call.input : call.arguments);
  const fields = useMemo(() => toFields(input, schema), [input, schema]);
  const { body, submit, rowOf, unplaced, judgedInput } = useForm(input, fields, call.inputErrors);
  const { secrets } = useMasking();
  // A message may quote a secret as it was edited, which the card's own scope does not know.
  const attempted = useMemo(() => ({ ...call, input: judgedInput }), [call, judgedInput]);

  useImperativeHandle(read, () => submit);
  useEffect(() => focusUnlessAway(body.current, CONTROL), [body]);

  return (
    <CallScope call={attempted} sensitive={secrets.keys}>
      <ToolCardBody ref={body} className="tc-editor" role="group" aria-label={labels.arguments}>
        {unplaced.length > 0 && (
          // The view itself would give up the focus when StrictMode tries its unmounting.
          <div data-invalid tabIndex={-1}>
            <ErrorView
              inputErrors={unplaced.map(({ path, message }) => ({
                path,
                message: plainError(message, undefined, labels),
              }))}
            />
          </div>
        )}
        {fields.length === 0 && <div className="tc-muted">{labels.noArguments}</div>}
        {fields.map((field) => (
          <FieldRow key={field.key} {...rowOf(field)} />
        ))}
      </ToolCardBody>
    </CallScope>
  );
}
