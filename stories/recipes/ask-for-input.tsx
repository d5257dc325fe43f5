import { IconMapPin } from '@tabler/icons-react';
import { useEffect, useId, useRef, useState, type FormEvent, type ReactElement } from 'react';
import {
  ApprovalBar,
  createToolHelper,
  ErrorView,
  ExactText,
  StatusHeader,
  ToolCallCard,
  ToolCardBody,
  ToolCardRoot,
  ToolCardTheme,
  type ToolRenderProps,
} from 'toolcards';
import { z } from 'zod';
import './ask-for-input.css';

const address = z.object({
  street: z.string().trim().min(1, 'Enter a street and number.'),
  city: z.string().trim().min(1, 'Enter a city.'),
  zip: z
    .string()
    .trim()
    .regex(/^\d{5}(-\d{4})?$/, 'Enter five digits, such as 97205.'),
});
type Address = z.infer<typeof address>;

const parameters = z.object({
  question: z.string().min(1).describe('What to ask, and why'),
  // Optional, since the model's call must pass this schema before there is an answer.
  answer: address.optional().describe('Leave this out: the user fills it in'),
});

const look = { displayName: 'Delivery address', icon: IconMapPin, iconColor: '#db2777' };
const tool = createToolHelper();

export const askForAddress = tool({
  ...look,
  name: 'ask_for_address',
  description: 'Asks the user for a delivery address in the United States.',
  parameters,
  needsApproval: true,
  // An answer is not an approval, so a group's Allow all must not send the form.
  approvalOptions: { bulk: false },
  summary: ({ question }) => question,
  execute: ({ answer }) => {
    // A plain Allow, from the default card or from your own code, brings no answer.
    if (!answer) throw new Error('No address was entered.');
    return answer;
  },
  render: (props) => {
    const { status, result, toolCall } = props;
    if (status === 'approval_requested') return <Question {...props} />;
    // There is no answer to show, and the default card says why.
    if (status !== 'completed') return null;
    return (
      <ToolCallCard toolCall={toolCall}>
        <div className="ask-answer">
          <ExactText dir="auto">{`${result.street}\n${result.city} ${result.zip}`}</ExactText>
        </div>
      </ToolCallCard>
    );
  },
});

const FIELDS = [
  { name: 'street', label: 'Street', autoComplete: 'street-address' },
  { name: 'city', label: 'City', autoComplete: 'address-level2' },
  { name: 'zip', label: 'ZIP code', autoComplete: 'postal-code' },
] as const;

const LABELS = { allow: 'Send', deny: 'Skip', approval_requested: 'Needs an answer' };

function Question({ args, toolCall, actions }: ToolRenderProps<z.infer<typeof parameters>>): ReactElement {
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  // Kept above the body, which unmounts when the card is folded. It starts empty whatever the model sent.
  const [answer, setAnswer] = useState<Address>({ street: '', city: '', zip: '' });
  const { inputErrors } = toolCall;
  const elsewhere = inputErrors?.filter(({ path }) => !FIELDS.some(({ name }) => path === `answer.${name}`));

  useEffect(() => form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [inputErrors]);

  // `input` replaces all the arguments, so the question goes back with the answer.
  const send = (): void => actions.approve({ input: { question: args.question, answer } });

  function submit(event: FormEvent): void {
    event.preventDefault();
    send();
  }

  return (
    <ToolCardTheme labels={LABELS}>
      <ToolCardRoot status="approval_requested">
        <StatusHeader
          status="approval_requested"
          title={look.displayName}
          icon={look.icon}
          iconColor={look.iconColor}
        />
        <ToolCardBody>
          <form ref={form} className="ask" aria-labelledby={id} onSubmit={submit}>
            <div id={id} className="ask-question">
              <ExactText dir="auto">{args.question}</ExactText>
            </div>
            {FIELDS.map(({ name, label, autoComplete }) => {
              const error = inputErrors?.find(({ path }) => path === `answer.${name}`);
              return (
                <div key={name} className="ask-field" data-field={name}>
                  <label htmlFor={id + name}>{label}</label>
                  <input
                    id={id + name}
                    autoComplete={autoComplete}
                    dir="auto"
                    aria-required
                    aria-invalid={Boolean(error)}
                    aria-describedby={error && `${id}${name}-error`}
                    value={answer[name]}
                    onChange={({ target: { value } }) =>
                      setAnswer((before) => ({ ...before, [name]: value }))
                    }
                  />
                  {error && (
                    <div id={`${id}${name}-error`} className="ask-error" role="alert">
                      <bdi>{error.message}</bdi>
                    </div>
                  )}
                </div>
              );
            })}
            {/* Enter submits a form of several fields only if it has a submit button. */}
            <button type="submit" hidden />
          </form>
          {elsewhere?.map(({ message }, index) => (
            <ErrorView key={index} error={message} />
          ))}
        </ToolCardBody>
        <ApprovalBar onApprove={send} onReject={() => actions.reject()} />
      </ToolCardRoot>
    </ToolCardTheme>
  );
}
