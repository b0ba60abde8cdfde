// What every script may use. The types of what Go sends are in generated.d.ts, which `make lint-web` writes.

/** A command for Go. docs/page-api.md lists the public ones. */
interface Command {
  type: string;
  name?: string;
  index?: number;
  input?: number;
  x?: number[];
  label?: number;
  value?: unknown;
  gesture?: string;
}

// cmd/buildsite defines these constants.

/** The languages' codes. */
declare const LANGUAGES: string[];

/** The texts whose ids begin with "page." or "language.", by id and then in the order of LANGUAGES. */
declare const TEXTS: Record<string, string[]>;

/** The gzipped wasm: a file beside the page or, in the single file, a data URL. */
declare const PROGRAM: { url: string; size: number; inlined: boolean };

/** stage.html, with Go's wasm_exec.js inside. */
declare const STAGE_DOCUMENT: string;

/** For the service worker: the program's name and checksum, and the gzipped page as a data URL. */
declare const RELEASE: { program: string; integrity: string; page: string };
