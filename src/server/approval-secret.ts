import * as sdk from 'ai';

const MIN_LENGTH = 32;

let processSecret: Uint8Array | undefined;

export function checkApprovalSecret(secret: string | undefined): void {
  // An SDK version that lacks this error class ignores the secret, and runs whatever a browser says was
  // approved.
  if (!Object.keys(sdk).includes('InvalidToolApprovalSignatureError')) {
    throw new Error('createChatHandler needs ai 6.0.202 or later, which signs approvals. Update `ai`.');
  }
  if (secret !== undefined && !(secret.length >= MIN_LENGTH)) {
    throw new Error(
      `\`approvalSecret\` must have at least ${MIN_LENGTH} characters. \`openssl rand -base64 32\` makes one.`,
    );
  }
}

/**
 * The whole process shares one random secret, because an app may create a handler for each request. It is
 * made on first use, because edge runtimes forbid randomness while a module loads.
 */
export function defaultApprovalSecret(): Uint8Array {
  return (processSecret ??= crypto.getRandomValues(new Uint8Array(32)));
}
