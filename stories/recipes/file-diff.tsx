import { IconFileDiff } from '@tabler/icons-react';
import { diffLines } from 'diff';
import { useMemo, type ReactElement } from 'react';
import {
  ApprovalBar,
  createToolHelper,
  ExactText,
  NoteView,
  StatusHeader,
  ToolCallCard,
  ToolCardBody,
  ToolCardRoot,
  useLabels,
  ValueView,
  type ToolRenderProps,
} from 'toolcards';
import { z } from 'zod';
import { api } from './api';
import './file-diff.css';

const parameters = z.object({
  path: z.string().min(1),
  line: z.number().int().positive().describe('The line on which oldText starts'),
  oldText: z.string().max(20_000).describe('Whole lines, exactly as they are in the file'),
  newText: z.string().max(20_000).describe('The lines that replace them'),
});
type Edit = z.infer<typeof parameters>;

const look = { displayName: 'Edit file', icon: IconFileDiff, iconColor: '#a855f7' };
const tool = createToolHelper();

export const editFile = tool({
  ...look,
  name: 'edit_file',
  description: 'Replaces lines of a file once the user has approved the change.',
  parameters,
  needsApproval: true,
  summary: ({ path }) => path,
  // The back end must refuse unless oldText stands at that line, or the diff is not what happens.
  execute: (edit) => api.editFile(edit),
  render: (props) => {
    const { status, args, toolCall } = props;
    if (status === 'approval_requested') return <Approval {...props} />;
    // Green lines under a failed, denied or stopped call would read as applied.
    if (status !== 'executing' && status !== 'completed') return null;
    return (
      <ToolCallCard toolCall={toolCall}>
        <Diff {...args} />
      </ToolCallCard>
    );
  },
});

interface Row {
  sign: '+' | '−' | '';
  number: number;
  text: string;
  ending: string;
}

/** Every line of both texts, or nothing where comparing them would hold up the page. */
function compare(oldText: string, newText: string, line: number): Row[] | undefined {
  let before = line - 1;
  let after = line - 1;
  return diffLines(oldText, newText, { oneChangePerToken: true, maxEditLength: 1000 })?.map(
    ({ added, removed, value }) => {
      if (!added) before += 1;
      if (!removed) after += 1;
      return {
        sign: added ? '+' : removed ? '−' : '',
        number: removed ? before : after,
        text: value.replace(/\r?\n$/, ''),
        ending: value.endsWith('\r\n') ? 'CRLF' : value.endsWith('\n') ? 'LF' : 'no line break',
      };
    },
  );
}

const TAGS = { '+': 'ins', '−': 'del', '': 'span' } as const;

function Diff({ path, line, oldText, newText }: Edit): ReactElement {
  const rows = useMemo(() => compare(oldText, newText, line), [oldText, newText, line]);
  if (!rows) return <ValueView value={{ path, line, oldText, newText }} />;
  const changed = rows.filter((row) => row.sign);
  const added = changed.filter((row) => row.sign === '+').length;
  // Otherwise two lines that differ only in how they end would look the same.
  const showEndings = new Set(changed.map((row) => row.ending)).size > 1;

  return (
    <div className="diff" dir="ltr">
      <div className="diff-file">
        <span className="diff-path">
          <ExactText>{path}</ExactText>
        </span>
        <span className="diff-added">+{added}</span>
        <span className="diff-removed">−{changed.length - added}</span>
      </div>
      {rows.map(({ sign, number, text, ending }, index) => {
        const Text = TAGS[sign];
        return (
          <div key={index} className="diff-row" data-change={Text}>
            <span className="diff-number">{number}</span>
            <span className="diff-sign">{sign}</span>
            <Text className="diff-text">
              <ExactText>{text}</ExactText>
              {sign && showEndings && <small>{ending}</small>}
            </Text>
          </div>
        );
      })}
    </div>
  );
}

function Approval({ args, toolCall, onApprove, onReject }: ToolRenderProps<Edit>): ReactElement {
  const labels = useLabels();
  return (
    <ToolCardRoot status="approval_requested">
      <StatusHeader
        status="approval_requested"
        title={look.displayName}
        icon={look.icon}
        iconColor={look.iconColor}
      />
      <ToolCardBody>
        <Diff {...args} />
      </ToolCardBody>
      {toolCall.startedAt !== undefined && (
        <NoteView tone="warning">{labels.earlierAttemptMayHaveTakenEffect}</NoteView>
      )}
      <ApprovalBar onApprove={onApprove} onReject={onReject} />
    </ToolCardRoot>
  );
}
