import { IconBuildingBank } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { createToolHelper, ExactText, NoteView, useLabels } from 'toolcards';
import { z } from 'zod';
import { api } from './api';
import './payment.css';

// Take these from your payment provider. Those of Intl are for display, and differ for some currencies.
const DECIMALS = { EUR: 2, GBP: 2, USD: 2, JPY: 0, KWD: 3 };

const parameters = z
  .object({
    payee: z.string().min(1),
    account: z.string().min(1).describe('The IBAN or account number'),
    // Text in whole units is never rounded, and reads right on the default card too.
    amount: z
      .string()
      .regex(/^(?=.*[1-9])(0|[1-9]\d{0,11})(\.\d+)?$/, 'Write an amount above zero, such as 1249.50')
      .describe('In whole units, such as "1249.50"'),
    currency: z.enum(['EUR', 'GBP', 'USD', 'JPY', 'KWD']),
    reference: z.string().min(1),
  })
  .refine(({ amount, currency }) => (amount.split('.')[1] ?? '').length <= DECIMALS[currency], {
    path: ['amount'],
    message: 'It has more decimals than this currency',
  });
type Payment = z.infer<typeof parameters>;

const tool = createToolHelper();

export const sendPayment = tool({
  name: 'send_payment',
  displayName: 'Send payment',
  icon: IconBuildingBank,
  iconColor: '#0891b2',
  description: 'Pays by bank transfer once the user has approved it.',
  parameters,
  needsApproval: true,
  // Each payment takes a press of its own: Allow all never covers a destructive tool.
  tone: 'destructive',
  summary: ({ amount, currency }) => `${amount} ${currency}`,
  execute: ({ amount, ...payment }) =>
    api.pay({ ...payment, minorUnits: toMinorUnits(amount, payment.currency) }),
  // A payment that failed or was stopped keeps the plain arguments, so that it cannot pass for a receipt.
  renderArguments: ({ args, toolCall: { status } }) =>
    status === 'approval_requested' && (
      <>
        <Slip {...args} caption="You will pay" />
        <NoteView>
          <bdi>A transfer cannot be recalled.</bdi>
        </NoteView>
      </>
    ),
  renderResult: ({ args, result }) => <Slip {...args} caption="Sent" paymentId={result.paymentId} />,
});

/** By moving digits, since 19.99 * 100 is not 1999. */
function toMinorUnits(amount: string, currency: Payment['currency']): number {
  const [whole = '', fraction = ''] = amount.split('.');
  return Number(whole + fraction.padEnd(DECIMALS[currency], '0'));
}

function Slip(props: Payment & { caption: string; paymentId?: string }): ReactElement {
  const { payee, account, amount, currency, reference, caption, paymentId } = props;
  const { locale } = useLabels();
  // The schema allows 15 digits at most, and a number holds that many exactly.
  const figure = Number(amount).toLocaleString(locale, { minimumFractionDigits: DECIMALS[currency] });
  const details = { To: payee, Account: account, Reference: reference, Receipt: paymentId };

  return (
    <div className="payment" data-paid={paymentId && ''}>
      <div className="payment-total">
        <div className="payment-caption">{caption}</div>
        <bdi className="payment-amount" dir="ltr">
          {figure} <small>{currency}</small>
        </bdi>
      </div>
      <dl className="payment-details">
        {Object.entries(details).map(
          ([name, value]) =>
            value && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>
                  <bdi dir={name === 'Account' ? 'ltr' : 'auto'}>
                    <ExactText>{value}</ExactText>
                  </bdi>
                </dd>
              </div>
            ),
        )}
      </dl>
    </div>
  );
}
