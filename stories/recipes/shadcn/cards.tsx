'use client';

import { ExternalLink } from 'lucide-react';
import { StatusBadge, StatusHeader, ToolCallCard, ToolCardProvider } from 'toolcards';
import type { ToolCallCardProps, ToolCardButtonProps, ToolCardProviderProps } from 'toolcards';
import icons from 'toolcards/lucide';
import { Badge } from './ui/badge';
import { Button } from './ui/button';

const looks = { primary: 'default', secondary: 'outline', danger: 'destructive', ghost: 'ghost' } as const;
const AppButton = ({ variant, iconOnly, ...props }: ToolCardButtonProps) => (
  <Button {...props} variant={looks[variant]} size={iconOnly ? 'icon-xs' : 'sm'} />
);
const theme = { components: { Button: AppButton }, icons, buttonOrder: 'primary-first' } as const;

function Card(props: ToolCallCardProps) {
  const { id, metadata } = props.toolCall;
  const trace = `https://example.com/traces/${encodeURIComponent(id)}`;
  const actions = (
    <>
      {typeof metadata?.cost === 'number' && <Badge variant="secondary">${metadata.cost.toFixed(3)}</Badge>}
      <a className="flex items-center gap-1 text-muted-foreground" href={trace} target="_blank">
        Trace <ExternalLink className="size-3.5" />
      </a>
    </>
  );
  const header = <StatusHeader start={<StatusBadge iconOnly />} badge={false} actions={actions} />;
  return <ToolCallCard {...props} header={header} />;
}

const titles: Record<string, string> = { executing: 'Reading logs…', completed: 'Read logs' };
const tools = [{ name: 'read_logs', cardTitle: ({ status }: { status: string }) => titles[status] }];

export function Cards(props: ToolCardProviderProps) {
  return <ToolCardProvider card={Card} theme={theme} tools={tools} {...props} />;
}
