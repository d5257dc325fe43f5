// The build replaces each of these with a decorative icon made of its paths: see create-icon.tsx.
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
