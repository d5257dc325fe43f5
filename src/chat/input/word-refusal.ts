import type { AttachmentRefusal } from '../../core/attachments';
import { formatBytes, formatLabel } from '../../theme/format';
import type { ChatLabels } from '../../theme/labels/chat';

/** Why a file was not attached. `{name}` is left in it, so that the file's name can be isolated. */
export function wordRefusal(refusal: AttachmentRefusal, labels: ChatLabels): string {
  const { locale } = labels;
  switch (refusal.cause) {
    case 'type':
      return labels.fileTypeRefused;
    case 'size':
      return formatLabel(labels.fileTooLarge, { limit: formatBytes(refusal.maxBytes, locale) }, locale);
    case 'count':
      return formatLabel(labels.filesTooMany, { limit: refusal.maxFiles }, locale);
    case 'total':
      return formatLabel(
        labels.filesTooLargeTogether,
        { limit: formatBytes(refusal.maxBytes, locale) },
        locale,
      );
  }
}
