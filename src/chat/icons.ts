export {
  IconArrowDown,
  IconArrowUp,
  IconEdit,
  IconPhoto,
  IconPlayerStopFilled,
  IconSparkles,
} from '@tabler/icons-react';
