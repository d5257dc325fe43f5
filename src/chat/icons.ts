import * as tabler from '@tabler/icons-react';
import { decorative } from '../primitives/decorative';

export const IconArrowDown = /* @__PURE__ */ decorative(tabler.IconArrowDown);
export const IconArrowUp = /* @__PURE__ */ decorative(tabler.IconArrowUp);
export const IconBulb = /* @__PURE__ */ decorative(tabler.IconBulb);
export const IconChevronRight = /* @__PURE__ */ decorative(tabler.IconChevronRight);
export const IconEdit = /* @__PURE__ */ decorative(tabler.IconEdit);
export const IconHistory = /* @__PURE__ */ decorative(tabler.IconHistory);
export const IconPaperclip = /* @__PURE__ */ decorative(tabler.IconPaperclip);
export const IconPlayerStopFilled = /* @__PURE__ */ decorative(tabler.IconPlayerStopFilled);
export const IconSparkles = /* @__PURE__ */ decorative(tabler.IconSparkles);
export const IconTrash = /* @__PURE__ */ decorative(tabler.IconTrash);
