import * as own from '../../core/own-messages';

/** The English of toolcards' own errors. A card needs none of it, since each error brings its English text. */
export const ERROR_LABELS: Record<own.OwnMessageName, string> = {
  ...own.RUNTIME_MESSAGES,
  ...own.HTTP_MESSAGES,
  ...own.AI_SDK_MESSAGES,
  ...own.AG_UI_MESSAGES,
  ...own.MCP_MESSAGES,
  ...own.ROUTE_MESSAGES,
};
