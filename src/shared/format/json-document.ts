// Reading and writing Keystack's JSON files, with errors that a person editing by hand can act on.
import { findNodeAtLocation, parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser';
import type * as z from 'zod';
import { isPlainObject } from './param-schema';

type FieldPath = readonly PropertyKey[];

/** A fault in one field of a document. */
export class FieldError extends Error {
  constructor(
    readonly path: FieldPath,
    readonly reason: string,
  ) {
    const field = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`)).join('');
    super(field ? `${field.replace(/^\./, '')}: ${reason}` : reason);
  }
}

export function parseFields<T>(schema: z.ZodType<T>, input: unknown, at: FieldPath = []): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const issue = result.error.issues[0]!;
  if (issue.code === 'unrecognized_keys') {
    throw new FieldError([...at, ...issue.path, issue.keys[0]!], 'there is no such field.');
  }
  const reason = issue.message.replace(/^Invalid (input|option): /, '').replace(/^\w/, (first) => first.toLowerCase());
  throw new FieldError([...at, ...issue.path], `${reason}.`);
}

const lineAt = (text: string, offset: number) => text.slice(0, offset).split(/\r\n?|\n/).length;

function lineOfField(text: string, path: FieldPath): number {
  const tree = parseTree(text);
  // A missing field is reported at the object that lacks it.
  for (let length = path.length; tree && length > 0; length--) {
    const node = findNodeAtLocation(tree, path.slice(0, length) as (string | number)[]);
    if (node) return lineAt(text, node.offset);
  }
  return 1;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const errors: ParseError[] = [];
    parseTree(text, errors, { disallowComments: true });
    const [first] = errors;
    const reason = first && printParseErrorCode(first.error).replace(/\B[A-Z]/g, ' $&');
    throw new Error(`line ${lineAt(text, first?.offset ?? 0)}: not valid JSON (${reason?.toLowerCase()}).`, { cause });
  }
}

export type Fields = Record<string, unknown>;

export interface DocumentKind {
  readonly format: string;
  readonly label: string;
  /** The first takes version 1 to 2, and so on. Each gets JSON that nothing has checked yet. */
  readonly migrations: readonly ((fields: Fields) => Fields)[];
}

const versionOf = ({ migrations }: DocumentKind) => migrations.length + 1;

/** The version of a document that is known to be valid. */
export const writtenVersionOf = (text: string): number => (JSON.parse(text) as { version?: number }).version ?? 1;

/** Checks a document's format, brings it up to this version, and gives its other fields to `read`. */
export function readDocument<T>(text: string, kind: DocumentKind, read: (fields: unknown) => T): T {
  try {
    const document = parseJson(text);
    if (!isPlainObject(document) || document.format !== kind.format) {
      throw new Error(`this is not a Keystack ${kind.label}: it lacks "format": "${kind.format}".`);
    }
    const fields = { ...document };
    const version = fields.version ?? 1;
    delete fields.format;
    delete fields.version;
    if (typeof version === 'number' && version > versionOf(kind)) {
      throw new Error(`this ${kind.label} is from a newer Keystack (format ${version}). Update Keystack to open it.`);
    }
    if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
      throw new FieldError(['version'], `expected ${versionOf(kind)}.`);
    }
    return read(kind.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), fields));
  } catch (error) {
    if (error instanceof RangeError) throw new Error('the file is nested too deeply.', { cause: error });
    if (!(error instanceof FieldError)) throw error;
    throw new Error(`line ${lineOfField(text, error.path)}: ${error.message}`, { cause: error });
  }
}

/** A JSON string never holds a raw line break, so this matches only real lists of numbers. */
const NUMBER_LIST = /\[\n[\s\d.,e+-]+\]/g;

export function writeDocument(kind: DocumentKind, fields: object): string {
  const json = JSON.stringify({ format: kind.format, version: versionOf(kind), ...fields }, null, 2);
  return `${json.replace(NUMBER_LIST, (list) => list.replace(/\s+/g, '').replaceAll(',', ', '))}\n`;
}
