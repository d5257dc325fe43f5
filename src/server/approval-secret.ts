import * as sdk from 'ai';

const MIN_LENGTH = 32;

let processSecret: Uint8Array | undefined;

export function checkApprovalSecret(secret: string | undefined): void {
  // An SDK without this error ignores the secret, and runs whatever a browser says was approved.
  if (!Object.keys(sdk).includes('InvalidToolApprovalSignatureError')) {
    throw new Error('createChatHandler needs ai 6.0.202 or later, which signs approvals. Update `ai`.');
  }
  if (secret !== undefined && !(secret.length >= MIN_LENGTH)) {
    throw new Error(
      `\`approvalSecret\` must have at least ${MIN_LENGTH} characters. \`openssl rand -base64 32\` makes one.`,
    );
  }
}

/** One for the process, since a handler may be made for each request. Edge runtimes allow no randomness at load. */
export function defaultApprovalSecret(): Uint8Array {
  return (processSecret ??= crypto.getRandomValues(new Uint8Array(32)));
}
