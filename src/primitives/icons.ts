// The build replaces each of these with its paths: see scripts/lib/tabler-imports.js.
export {
  IconAlertTriangle,
  IconBan,
  IconBraces,
  IconCheck,
  IconChevronDown,
  IconCircleCheck,
  IconCircleDashed,
  IconCopy,
  IconEye,
  IconEyeOff,
  IconFileText,
  IconHandStop,
  IconLoader2,
  IconPlayerStop,
  IconRefresh,
  IconTool,
} from '@tabler/icons-react';
