'use client';

import type { ReactElement } from 'react';
import { ErrorView } from '../../primitives/error-view/error-view';
import { MarkedText } from '../../primitives/exact-text/marked-text';
import { useMaskedText } from '../../primitives/masking/use-masked-text';
import { NoteView } from '../../primitives/note-view/note-view';
import { FORM_LABELS } from '../../theme/labels/form';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import type { QuestionProps } from './form-question';
import { QuestionBar } from './question-bar';
import { QuestionPrompt } from './question-prompt';
import { readWebAddress, splitAtDomain } from './web-address';

const PUNYCODE = /(?:^|\.)xn--/;

/** A request to visit a page. The address is text and no link, since a browser may prefetch a link. */
export function UrlQuestion({ question, messageId, ...answering }: QuestionProps): ReactElement {
  const labels = useLabelsOf(FORM_LABELS);
  const { url = '', errors } = question;
  const address = readWebAddress(url);
  const [before = '', domain, after = ''] = address ? splitAtDomain(address) : [url];
  const { show, toggle } = useMaskedText([before, after]);

  function open(): void {
    window.open(address?.href, '_blank', 'noopener,noreferrer');
    answering.answer?.(true);
  }

  return (
    <>
      <div className="tc-question-body">
        <QuestionPrompt question={question} id={messageId} />
        <div className="tc-question-url" dir="ltr" translate="no">
          <MarkedText>{show(before)}</MarkedText>
          {domain && <strong className="tc-question-domain">{domain}</strong>}
          <MarkedText>{show(after)}</MarkedText>
          {toggle}
        </div>
        {!address && <NoteView tone="warning">{labels.notWebAddress}</NoteView>}
        {domain && PUNYCODE.test(domain) && <NoteView tone="warning">{labels.punycodeWarning}</NoteView>}
        {!!errors?.length && <ErrorView error={errors.map(({ message }) => message).join('\n')} />}
      </div>
      <QuestionBar {...answering} sendLabel={labels.openPage} onSend={address && open} />
    </>
  );
}
