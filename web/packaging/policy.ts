import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** The page may run its own code and connect to nothing, not even to its own host. */
function policyOf(scripts: string, styles: string): string {
  return [
    "default-src 'none'",
    `script-src ${scripts} 'wasm-unsafe-eval'`,
    `style-src ${styles}`,
    "worker-src 'self' blob:",
    "img-src 'self' data: blob:",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

export const digestOf = (content: string | Uint8Array): string =>
  `sha256-${createHash('sha256').update(content).digest('base64')}`;

/** The hashes of the page's inline scripts and styles. One pass finds both, since a script may spell `<style>`. */
function inlineSources(html: string): Record<string, string[]> {
  const sources: Record<string, string[]> = { script: [], style: [] };
  for (const [, tag, content] of html.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)) {
    if (content) sources[tag].push(`'${digestOf(content)}'`);
  }
  return sources;
}

/** Puts the Content Security Policy in the page itself, so that it holds on any host. It must be the last plugin. */
export const contentSecurityPolicy = (): Plugin => ({
  name: 'content-security-policy',
  apply: 'build',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.html')) continue;
        const html = String(file.source);
        const { script, style } = inlineSources(html);
        const policy = policyOf(script.join(' ') || "'self'", style.join(' ') || "'self'");
        const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
        file.source = html.replace(/<meta charset[^>]*>/, `$&\n    ${tag}`);
        if (file.source === html) this.error('The policy goes after <meta charset>, which the page lacks.');
      }
    },
  },
});
