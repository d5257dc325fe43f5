import { forwardRef } from 'react';
import {
  AllowButton,
  ApprovalBar,
  DenyButton,
  EditButton,
  ErrorView,
  ProgressView,
  SourceList,
  StatusBadge,
  StatusHeader,
  ToolCardArguments,
  ToolCardBody,
  ToolCardNotes,
  ToolCardOutput,
  ToolCardQuestion,
  ToolCardResult,
  ToolCardRoot,
  ToolCardSubCalls,
} from 'toolcards';

const TeamButton = forwardRef(function TeamButton({ variant, iconOnly: _iconOnly, ...props }, ref) {
  return <button {...props} ref={ref} data-team={variant} />;
});

/** Every public part, and none where the stock card has it. */
function RearrangedCard({ children, ...props }) {
  return (
    <ToolCardRoot {...props} body={children} data-rearranged>
      <StatusHeader start={<StatusBadge iconOnly />} badge={false} actions={<a href="#trace">Trace</a>} />
      <ToolCardNotes />
      <ErrorView />
      <ProgressView />
      <ToolCardQuestion />
      <ToolCardSubCalls />
      <ToolCardOutput />
      <ToolCardBody>
        <SourceList />
        <ToolCardResult />
        <ToolCardArguments />
      </ToolCardBody>
      <ApprovalBar
        actions={
          <>
            <AllowButton />
            <DenyButton />
            <EditButton />
          </>
        }
      />
    </ToolCardRoot>
  );
}

/** What a provider is given for each card, and a selector that shows that it took effect. */
export const CARDS = {
  stock: { props: {}, mark: '.tc-card' },
  quiet: { props: { theme: { appearance: 'quiet' } }, mark: '[data-tc-appearance=quiet] .tc-card' },
  rearranged: {
    props: { card: RearrangedCard, theme: { components: { Button: TeamButton } } },
    mark: '[data-rearranged]',
  },
};
