import * as tabler from '@tabler/icons-react';
import { decorative } from './decorative';

export const IconAlertTriangle = /* @__PURE__ */ decorative(tabler.IconAlertTriangle);
export const IconBan = /* @__PURE__ */ decorative(tabler.IconBan);
export const IconBraces = /* @__PURE__ */ decorative(tabler.IconBraces);
export const IconCheck = /* @__PURE__ */ decorative(tabler.IconCheck);
export const IconChevronDown = /* @__PURE__ */ decorative(tabler.IconChevronDown);
export const IconCircleCheck = /* @__PURE__ */ decorative(tabler.IconCircleCheck);
export const IconCircleDashed = /* @__PURE__ */ decorative(tabler.IconCircleDashed);
export const IconCopy = /* @__PURE__ */ decorative(tabler.IconCopy);
export const IconEye = /* @__PURE__ */ decorative(tabler.IconEye);
export const IconEyeOff = /* @__PURE__ */ decorative(tabler.IconEyeOff);
export const IconFileText = /* @__PURE__ */ decorative(tabler.IconFileText);
export const IconHandStop = /* @__PURE__ */ decorative(tabler.IconHandStop);
export const IconLoader2 = /* @__PURE__ */ decorative(tabler.IconLoader2);
export const IconPlayerStop = /* @__PURE__ */ decorative(tabler.IconPlayerStop);
export const IconRefresh = /* @__PURE__ */ decorative(tabler.IconRefresh);
export const IconTool = /* @__PURE__ */ decorative(tabler.IconTool);
