// Turns a file, in CommonJS or as an ES module, into a script that defines a function. Every line stays where it is.
import { parse } from "acorn";
import MagicString from "magic-string";

/** How the compiled code reaches the loader. */
const LOADER = "__loader";
const DEFAULT = "__default";

/** As in Node, a file is an ES module if it cannot be CommonJS. Throws the syntax error that comes latest. */
function parseEither(source, mustBeModule) {
  const errors = [];
  for (const sourceType of mustBeModule ? ["module"] : ["script", "module"]) {
    try {
      return parse(source, { sourceType, ecmaVersion: "latest", locations: true, allowReturnOutsideFunction: sourceType === "script" });
    } catch (error) {
      errors.push(error);
    }
  }
  throw errors.reduce((latest, error) => (error.pos > latest.pos ? error : latest));
}

function walk(node, visit, isTopLevel = true) {
  visit(node, isTopLevel);
  for (const child of Object.values(node).flat()) {
    if (child?.type) walk(child, visit, isTopLevel && !node.type.includes("Function"));
  }
}

/** The names that a declaration or a pattern binds. */
function namesIn(node) {
  if (!node) return [];
  if (node.type === "Identifier") return [node.name];
  const parts = node.declarations ?? node.properties ?? node.elements ?? [node.id ?? node.left ?? node.argument ?? node.value];
  return parts.flatMap(namesIn);
}

const nameOf = (node) => node.name ?? node.value;

/** What a statement takes from another module. No `imported` is the whole module. */
function requestOf({ type, source, specifiers = [], exported, loc }) {
  const bindingOf = (it) => {
    if (it.type === "ExportSpecifier") return { imported: nameOf(it.local), exported: nameOf(it.exported) };
    return { imported: it.type === "ImportDefaultSpecifier" ? "default" : it.imported && nameOf(it.imported), local: it.local.name };
  };
  const bindings = exported ? [{ exported: nameOf(exported) }] : specifiers.map(bindingOf);
  return { specifier: source.value, line: loc.start.line, bindings, exportsAll: type === "ExportAllDeclaration" && !exported };
}

/**
 * The script calls `define` with a function of Node's five variables and the loader. That returns the file's body as a function.
 * Imports are properties in a `with` block, which keeps them live.
 */
export function compile(name, source, define) {
  const tree = parseEither(source, name.endsWith(".mjs"));
  const code = new MagicString(source.replace(/^#!/, "//"));
  const replace = (start, end, text) => code.update(start, end, text + source.slice(start, end).replace(/[^\n]/g, ""));
  const isModule = tree.sourceType === "module";
  const requests = [];
  const getters = [];
  const addExport = (exported, local = exported) => getters.push(`[${JSON.stringify(exported)}]:()=>${local}`);
  let isAsync = false;

  walk(tree, (node, isTopLevel) => {
    const { type, start, end, declaration, argument } = node;
    isAsync ||= isTopLevel && (type === "AwaitExpression" || node.await === true || node.kind === "await using");
    if (type === "ImportExpression") {
      replace(start, start + "import".length, `${LOADER}.import`);
    } else if (type === "MetaProperty" && node.meta.name === "import") {
      replace(start, end, `${LOADER}.meta`);
    } else if (type === "ThrowStatement" && !["NewExpression", "Identifier"].includes(argument.type)) {
      // Only an Error has a stack.
      code.appendLeft(argument.start, ` ${LOADER}.thrown((`).prependRight(argument.end, "))");
    } else if (type === "ExportDefaultDeclaration") {
      const local = declaration.type.endsWith("Declaration") && declaration.id?.name;
      const [keywords] = source.slice(start).match(/^export[^]*?default/);
      replace(start, start + keywords.length, local ? ";" : `const ${DEFAULT}=`);
      code.appendLeft(end, ";");
      addExport("default", local || DEFAULT);
    } else if (type === "ExportNamedDeclaration" && declaration) {
      replace(start, declaration.start, ";");
      namesIn(declaration).forEach((local) => addExport(local));
    } else if (/^(Import|Export\w+)Declaration$/.test(type)) {
      replace(start, end, ";");
      if (node.source) requests.push(requestOf(node));
      else node.specifiers.forEach(({ exported, local }) => addExport(nameOf(exported), local.name));
    }
  });

  const scope = requests.length ? `with(${LOADER}.imports)` : "";
  const prologue = isModule ? `"use strict";${LOADER}.export({${getters}});` : "";
  const head = `${define}(function(exports,require,module,__filename,__dirname,${LOADER}){${scope}return(0,${isAsync ? "async " : ""}function(){${prologue}`;
  return { script: `${head}${code}\n})})`, isModule, requests };
}
