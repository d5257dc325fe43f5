import { useCallback, useState, type ReactElement } from 'react';
import { toHex } from '../color';
import { tokens, type Token } from './read-tokens';
import './token-table.css';

function Swatch({ token, scheme }: { token: Token; scheme: 'light' | 'dark' }): ReactElement {
  const [hex, setHex] = useState('');
  const measure = useCallback((chip: HTMLElement | null): void => {
    if (chip) setHex(toHex(getComputedStyle(chip).backgroundColor));
  }, []);

  return (
    <td className="tokens-swatch" data-tc-scheme={scheme}>
      <span ref={measure} className="tc-scope" style={{ background: `var(${token.resolved})` }} />
      <code>{hex}</code>
    </td>
  );
}

export function TokenTable({ colors }: { colors: boolean }): ReactElement {
  return (
    <table className="tokens">
      <thead>
        <tr>
          {['Token', ...(colors ? ['Light', 'Dark'] : ['Default'])].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tokens
          .filter(({ isColor }) => isColor === colors)
          .map((token) => (
            <tr key={token.name}>
              <th scope="row">
                <code>{token.name}</code>
                <div>{token.description}</div>
              </th>
              {colors ? (
                <>
                  <Swatch token={token} scheme="light" />
                  <Swatch token={token} scheme="dark" />
                </>
              ) : (
                <td>
                  <code>{token.initial}</code>
                </td>
              )}
            </tr>
          ))}
      </tbody>
    </table>
  );
}
