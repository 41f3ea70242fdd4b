// What the build puts into the package's JavaScript.

/** The text of the worker's script, and the two WebAssembly builds, gzipped and in base64. */
declare module 'embedded:*' {
  const text: string;
  export default text;
}

/** Emscripten's JavaScript for a build. */
declare module 'glue:*' {
  export default function start(options: object): Promise<import('./native.ts').Native>;
}
