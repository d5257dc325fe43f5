import { IconDatabase } from '@tabler/icons-react';
import type { ReactElement } from 'react';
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
import { api, type QueryResult } from './api';
import './sql.css';

const parameters = z.object({
  database: z.enum(['analytics', 'production']),
  sql: z.string().min(1),
});
type Query = z.infer<typeof parameters>;

const look = { displayName: 'Run query', icon: IconDatabase, iconColor: '#f97316' };
const tool = createToolHelper();

export const runQuery = tool({
  ...look,
  name: 'run_query',
  description: 'Runs SQL once the user has approved it.',
  parameters,
  // Even a statement that starts with SELECT can write, so every one is asked about, and Allow all covers none.
  needsApproval: true,
  tone: 'destructive',
  summary: ({ database }) => database,
  execute: ({ database, sql }) => api.query(database, sql),
  render: (props) => {
    const { status, args, result, toolCall } = props;
    if (status === 'approval_requested') return <Approval {...props} />;
    if (status === 'pending' || status === 'denied' || status === 'stopped') return null;
    // On an error the statement stays in view, above what the database said of it.
    return (
      <ToolCallCard toolCall={toolCall}>
        <Statement {...args} />
        {status === 'completed' && <Rows {...result} />}
      </ToolCallCard>
    );
  },
});

// This is no parser, so it only adds colour. Nothing is dimmed as a comment that might in fact run.
const TOKEN =
  /('[^']*'|\b(?:select|from|where|join|left|on|and|or|not|in|is|null|as|with|group|order|by|having|limit|asc|desc|insert|into|values|update|set|delete|drop|alter|create|truncate|table)\b)/i;

function Statement({ database, sql }: Query): ReactElement {
  return (
    <div className="sql">
      <div className="sql-database">
        Database <b>{database}</b>
      </div>
      <pre className="sql-text" dir="ltr">
        {sql.split(TOKEN).map((part, index) =>
          index % 2 === 0 ? (
            <ExactText key={index}>{part}</ExactText>
          ) : (
            <span key={index} className={part.startsWith("'") ? 'sql-string' : 'sql-keyword'}>
              <ExactText>{part}</ExactText>
            </span>
          ),
        )}
      </pre>
    </div>
  );
}

function Rows({ rows, rowsChanged }: QueryResult): ReactElement {
  const labels = useLabels();
  return (
    <div className="sql-result">
      {rows.length > 0 ? <ValueView label={labels.result} value={rows} /> : <div>No rows returned</div>}
      {rowsChanged > 0 && <div>Rows changed: {rowsChanged.toLocaleString(labels.locale)}</div>}
    </div>
  );
}

function Approval({ args, toolCall, onApprove, onReject }: ToolRenderProps<Query>): ReactElement {
  const labels = useLabels();
  return (
    <ToolCardRoot status="approval_requested" tone="destructive">
      <StatusHeader
        status="approval_requested"
        title={look.displayName}
        icon={look.icon}
        iconColor={look.iconColor}
      />
      <ToolCardBody>
        <Statement {...args} />
      </ToolCardBody>
      {toolCall.startedAt !== undefined && (
        <NoteView tone="warning">{labels.earlierAttemptMayHaveTakenEffect}</NoteView>
      )}
      <ApprovalBar onApprove={onApprove} onReject={onReject} />
    </ToolCardRoot>
  );
}
