'use client';

import { forwardRef, type ReactElement } from 'react';
import type { InputError } from '../../core/call/display';
import type { ErrorSentence } from '../../core/sentences';
import { translateError, translateMessage } from '../../theme/labels/translate-error';
import { CARD_LABELS } from '../../theme/labels/card';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { CopyButton } from '../copy-button';
import { MarkedText } from '../exact-text/marked-text';
import { useMaskedText } from '../masking/use-masked-text';
import { Part, type DivProps } from '../part';
import { RetryButton } from '../retry-button';
import { useCardCall } from '../tool-card/card-context';
import { useUnmasked } from './use-unmasked';

export interface ErrorViewProps extends Omit<DivProps, 'children'> {
  /** What went wrong, as plain text. A long one scrolls; past 10,000 characters, only Copy has the rest. */
  error?: string;
  /** A call's or a message's field of that name, with which toolcards' own words in `error` are translated. */
  errorSentences?: readonly ErrorSentence[];
  /** What is wrong with the arguments, listed by field. Past 50, only Copy has the rest. */
  inputErrors?: readonly InputError[];
  /** Shows Retry. */
  onRetry?: () => void;
  /** Replaces the word Retry. */
  retryLabel?: string;
}

const MAX_CHARACTERS = 10_000;
const MAX_FIELDS = 50;

/** What went wrong, with Copy and Retry. Given no error of its own, it shows that of the card's call. */
export const ErrorView = /* @__PURE__ */ forwardRef<HTMLDivElement, ErrorViewProps>(
  function ErrorView(props, ref): ReactElement | null {
    const call = useCardCall();
    if (!call || 'error' in props || 'inputErrors' in props) return <Errors {...props} ref={ref} />;
    if (!call.shows.error) return null;
    const { error, inputErrors } = call.toolCall;
    // With invalid arguments, `error` only repeats the fields, in one line for the model.
    const fields = inputErrors?.length ? { inputErrors } : { error };
    return <Errors {...fields} onRetry={call.actions.retry} {...props} ref={ref} />;
  },
);

const Errors = /* @__PURE__ */ forwardRef<HTMLDivElement, ErrorViewProps>(function Errors(
  { error: given, errorSentences, inputErrors: givenErrors = [], onRetry, retryLabel, ...props },
  ref,
): ReactElement {
  const labels = useLabelsOf(CARD_LABELS);
  const call = useCardCall()?.toolCall;
  const [text, sentences, errors] = useUnmasked([
    given,
    errorSentences ?? call?.errorSentences,
    givenErrors,
  ] as const);
  const error = text && translateError(text, sentences, labels);
  const inputErrors = errors.map((each) => ({ path: each.path, message: translateMessage(each, labels) }));
  const { show, masked, toggle } = useMaskedText([
    error,
    ...inputErrors.flatMap(({ path, message }) => [path, message]),
  ]);
  const message =
    (error && show(error)) || (inputErrors.length > 0 ? labels.invalidArguments : labels.unknownError);
  const shown = message.slice(0, MAX_CHARACTERS);
  // Judged from the text, since measuring it would force a layout for each card.
  const scrolls = shown.length > 400 || shown.split('\n').length + inputErrors.length > 8;
  const getText = (): string =>
    [
      message,
      ...inputErrors.map((field) => (field.path ? `${show(field.path)}: ` : '') + show(field.message)),
    ].join('\n');

  return (
    <Part {...props} ref={ref} base="tc-error">
      <div
        className={scrolls ? 'tc-error-text tc-value-scroll' : 'tc-error-text'}
        dir="auto"
        {...(scrolls && { tabIndex: 0, role: 'group', 'aria-label': labels.error })}
      >
        <MarkedText prose>{shown === message ? shown : `${shown}…`}</MarkedText>
        {inputErrors.length > 0 && (
          <ul className="tc-error-fields">
            {inputErrors.slice(0, MAX_FIELDS).map((field, index) => (
              <li key={index}>
                {field.path && (
                  <>
                    <code className="tc-error-path" dir="ltr" translate="no">
                      <MarkedText>{show(field.path)}</MarkedText>
                    </code>
                    <span> </span>
                  </>
                )}
                <bdi>
                  <MarkedText prose>{show(field.message)}</MarkedText>
                </bdi>
              </li>
            ))}
            {inputErrors.length > MAX_FIELDS && <li>…</li>}
          </ul>
        )}
      </div>
      <div className="tc-error-actions">
        {toggle}
        <CopyButton label={masked ? labels.copyMasked : undefined} getText={getText} />
        {onRetry && <RetryButton onRetry={onRetry} label={retryLabel} />}
      </div>
    </Part>
  );
});
