import { IconMail } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { createToolHelper, ExactText, StatusHeader, ToolCardBody, ToolCardRoot } from 'toolcards';
import { z } from 'zod';
import { api } from './api';
import './email.css';

const parameters = z.object({
  to: z.array(z.email()).min(1),
  cc: z.array(z.email()).default([]),
  bcc: z.array(z.email()).default([]),
  subject: z.string().min(1),
  body: z.string().describe('Plain text'),
});
type Email = z.infer<typeof parameters>;

const look = { displayName: 'Send email', icon: IconMail, iconColor: '#6366f1' };
const tool = createToolHelper();

export const sendEmail = tool({
  ...look,
  name: 'send_email',
  description: 'Sends an email once the user has approved it.',
  parameters,
  needsApproval: true,
  approvalOptions: { edit: true },
  summary: ({ subject }) => subject,
  execute: (email) => api.sendEmail(email),
  renderStreaming: ({ args }) => <Draft args={args} />,
  renderArguments: ({ args }) => <Letter {...args} />,
});

function Letter({ to, cc, bcc, subject, body, children }: Email & { children?: ReactNode }): ReactElement {
  const recipients = Object.entries({ To: to, Cc: cc, Bcc: bcc }).filter(([, list]) => list.length > 0);
  return (
    <div className="email">
      {recipients.length > 0 && (
        <dl className="email-recipients">
          {recipients.map(([field, addresses]) => (
            <div key={field}>
              <dt>{field}</dt>
              <dd>
                {addresses.map((address, index) => (
                  <bdi key={index} dir="ltr">
                    <ExactText>{address}</ExactText>
                  </bdi>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      )}
      <div className="email-subject" dir="auto">
        <ExactText>{subject}</ExactText>
      </div>
      <div className="email-body" dir="auto">
        <ExactText>{body}</ExactText>
        {children}
      </div>
    </div>
  );
}

// Streamed arguments have not met the schema yet: any of them may be missing, or of another type.
const text = (value: unknown): string => (typeof value === 'string' ? value : '');
const texts = (value: unknown): string[] => (Array.isArray(value) ? value.map(text).filter(Boolean) : []);

function Draft({ args }: { args: Record<string, unknown> }): ReactElement {
  return (
    <ToolCardRoot status="pending" defaultOpen>
      <StatusHeader
        status="pending"
        title={look.displayName}
        summary="Writing…"
        icon={look.icon}
        iconColor={look.iconColor}
      />
      <ToolCardBody>
        <Letter
          to={texts(args.to)}
          cc={texts(args.cc)}
          bcc={texts(args.bcc)}
          subject={text(args.subject)}
          body={text(args.body)}
        >
          <span className="email-caret" />
        </Letter>
      </ToolCardBody>
    </ToolCardRoot>
  );
}
