/** The proxy that the usual environment variables name. */
import { InputError } from '../base/errors';

export interface Proxy {
  /** Messages name the variable, since its value may hold a password. */
  readonly variable: string;
  readonly url: string;
}

const LOOPBACK = /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** Loopback bypasses it unless `NO_PROXY` is set, even to nothing. The dispatcher applies what that variable lists. */
export function proxyFor(address: string): Proxy | undefined {
  const { protocol, hostname = '' } = URL.parse(address) ?? {};
  const { env } = process;
  if (LOOPBACK.test(hostname) && (env.no_proxy ?? env.NO_PROXY) === undefined) return undefined;
  const variable = [protocol === 'https:' ? 'https_proxy' : 'http_proxy', 'all_proxy']
    .flatMap((name) => [name, name.toUpperCase()])
    .find((name) => env[name]?.trim());
  if (!variable) return undefined;
  const value = env[variable]?.trim() ?? '';
  // The dispatcher's SOCKS always lets the proxy look names up.
  const url = value.includes('://') ? value.replace(/^socks5h:/, 'socks5:') : `http://${value}`;
  if (!/^(https?|socks5?):$/.test(URL.parse(url)?.protocol ?? ''))
    throw new InputError(`${variable} must be an address such as http://proxy.example:3128.`);
  return { variable, url };
}
