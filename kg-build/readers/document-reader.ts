import type { Audience, SourceKind } from '../../graph/knowledge.js';

export interface Section {
  /** Its headings, outermost first, without the document's title. Empty for the opening text. */
  headings: string[];
  page?: number | undefined;
  /** The source's own characters, so that any span of it is a true quote. Blank lines part its paragraphs. */
  text: string;
}

export interface ParsedDocument {
  title: string;
  /** The title is only the file's name. */
  untitled?: boolean | undefined;
  /** Other names of what it is about. */
  names: string[];
  /** Index terms, in which true synonyms are mixed with subtypes, parents and complications. */
  looseNames?: string[] | undefined;
  /** Set when the format itself says whether it is about a disease. */
  aboutDisease?: boolean | undefined;
  subtypeOf?: string | undefined;
  kind?: SourceKind | undefined;
  audience?: Audience | undefined;
  url?: string | undefined;
  credit?: string | undefined;
  sections: Section[];
}

export interface DocumentReader {
  /** Lower case, with the dot. */
  extensions: readonly string[];
  /** Throws `invalid-source`, naming the cause. `fileTitle` stands in when the document has no title. */
  read(file: Uint8Array, fileTitle: string): Promise<ParsedDocument>;
}
