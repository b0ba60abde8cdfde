// Lists the features that a source file uses, each as a line number and a path in MDN's data.
// A path that MDN does not know is harmless, so a name is listed under every heading that could hold it.
import { parse, walk } from "css-tree";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";

/** @typedef {{line: number, path: string}} Use */

const FUNCTION_HEADINGS = ["types", "types.color", "types.image", "types.gradient", "types.basic-shape"];

/**
 * Leaves out what stands in `@supports`, which an older browser skips.
 * @param {string} css
 * @returns {Use[]}
 */
export function inStyles(css) {
  const uses = [];
  walk(parse(css, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const paths = stylePaths(node, this.declaration?.property, this.atrule?.name);
    uses.push(...paths.map((path) => ({ line: node.loc?.start.line, path: `css.${path}` })));
  });
  return uses;
}

/** @type {(node: import("css-tree").CssNode, property?: string, atRule?: string) => string[]} */
function stylePaths({ type, name, unit, value, property: declared }, property, atRule) {
  switch (type) {
    case "Atrule":
      return [`at-rules.${name}`];
    case "Feature":
      return [`at-rules.${atRule}.${name}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      // A selector with a prefix is meant for one browser only.
      return name.startsWith("-") ? [] : [`selectors.${name}`];
    case "Declaration":
      return [`properties.${declared}`];
    case "Identifier":
      return [`properties.${property}.${name}`];
    case "Function":
      return [`properties.${property}`, ...FUNCTION_HEADINGS].map((heading) => `${heading}.${name}`);
    case "Dimension":
      return [`types.length.${unit}`];
    case "Operator":
      return property === "content" && value.trim() === "/" ? ["properties.content.alt_text"] : [];
    default:
      return [];
  }
}

/**
 * @param {string} html
 * @returns {Use[]}
 */
export function inMarkup(html) {
  return [...html.matchAll(/<([a-z][\w-]*)((?:[^>"]|"[^"]*")*)>/g)].flatMap(({ 1: tag, 2: rest, index }) => {
    const attributes = [...rest.matchAll(/([\w-]+)(?:="([^"]*)")?/g)].flatMap(([, name, value]) => [
      `global_attributes.${name}`,
      `elements.${tag}.${name}`,
      `elements.${tag}.${name}_${value}`,
    ]);
    const line = lineAt(html, index);
    return [`elements.${tag}`, ...attributes].map((path) => ({ line, path: `html.${path}` }));
  });
}

/** @type {(text: string, offset: number) => number} */
const lineAt = (text, offset) => text.slice(0, offset).split("\n").length;

/**
 * Asks TypeScript what each name in a project's scripts stands for.
 * @param {string} tsconfig the project's path
 * @returns {Map<string, Use[]>} by file
 */
export function inScripts(tsconfig) {
  const api = new API();
  try {
    const { program, checker } = api.createSnapshot({ openProjects: [tsconfig] }).getConfiguredProject(tsconfig);
    const scripts = program.getSourceFileNames().filter((name) => name.endsWith(".js"));
    return new Map(scripts.map((name) => [name, inScript(program.getSourceFile(name), checker)]));
  } finally {
    api.close();
  }
}

/** @type {(file: import("typescript/ast").SourceFile, checker: import("typescript/sync").Checker) => Use[]} */
function inScript(file, checker) {
  const nodes = [];
  const collect = (node) => {
    nodes.push(node);
    node.forEachChild(collect);
  };
  collect(file);
  const names = nodes.filter(({ kind }) => kind === SyntaxKind.Identifier);
  const symbols = checker.getSymbolAtLocation(names);
  const at = (node) => (path) => ({ line: lineAt(file.text, node.end), path });
  const texts = nodes.filter(({ kind }) => kind === SyntaxKind.StringLiteral);
  return [
    ...names.flatMap((node, i) => namePaths(node, symbols[i], checker).map(at(node))),
    ...texts.flatMap((node) => textPaths(node.text).map(at(node))),
  ];
}

/** The paths of a name that TypeScript's own library declares. */
function namePaths(node, symbol, checker) {
  const { text: name, parent } = node;
  // The keys of an object literal may be assigned to an element, as `make` does.
  if (parent.kind === SyntaxKind.PropertyAssignment && parent.name === node) {
    const isAssigned = /^(make|Object\.assign)$/.test(parent.parent.parent.expression?.getText() ?? "");
    return isAssigned ? [`api.Element.${name}`, `api.HTMLElement.${name}`] : [];
  }
  if (!symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))) return [];
  if (parent.kind !== SyntaxKind.PropertyAccessExpression || parent.name !== node) {
    return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  }
  // Whoever writes `element.method?.()` has allowed for its absence.
  if (parent.parent.questionDotToken && parent.parent.expression === parent) return [];
  // MDN lists a member under its interface, where TypeScript may declare it in a mixin. So it is looked
  // for under the type of what stands before the dot too, and under that type's ancestors.
  const owners = [symbol.getParent()?.name, parent.expression.text, ...lineage(parent.expression, checker)];
  return owners.flatMap((owner) => [
    `api.${owner}.${name}`,
    `api.${owner}.${name}_static`,
    `javascript.builtins.${owner?.replace(/^Readonly|Constructor$/, "")}.${name}`,
    `javascript.builtins.Intl.${owner === "Intl" && name}`,
  ]);
}

/** The names of an expression's type and of all that it extends. */
function lineage(expression, checker) {
  const namesOf = (type) => [type.getSymbol()?.name, ...(type.getBaseTypes?.() ?? []).flatMap(namesOf)];
  return namesOf(checker.getNonNullableType(checker.getTypeAtLocation(expression)));
}

/** A string may be a selector, an event's type or an attribute's name. */
function textPaths(text) {
  const selectors = [...text.matchAll(/:([a-z-]+)/g)].map(([, name]) => `css.selectors.${name}`);
  const events = ["Element", "HTMLElement"].map((target) => `api.${target}.${text}_event`);
  return [...selectors, ...events, `html.global_attributes.${text}`];
}
