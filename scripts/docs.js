// Writes docs/*.md as HTML pages into the site in the given folder. scripts/site.sh runs it.
import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { posix as path } from "node:path";

import { buildSync } from "esbuild";
import { Marked, Renderer } from "marked";
import { getHeadingList, gfmHeadingId } from "marked-gfm-heading-id";

const out = `${process.argv[2]}/docs`;

/** The index is the README's table of documentation. Its order is the navigation's too. */
const table = readFileSync("README.md", "utf8").match(/^## Documentation\n\n((?:\|.*\n)+)/m)[1];
const listed = [...table.matchAll(/\[(.+?)\]\((.+?)\)/g)].map(([, name, source]) => ({ name, source }));

/** The Markdown files to render. A link to any other one adds it. */
const sources = new Set(readdirSync("docs").filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`));

/** A README is named after its folder. */
function pageOf(source) {
  const { dir, name } = path.parse(source);
  return `${name === "README" ? path.basename(dir) : name}.html`;
}

/** The address in the site for a link in the file `from`. What it points to is published too. */
function publish(href, from) {
  if (/^([a-z]+:|#)/.test(href)) return href;
  const [file, anchor] = href.split("#");
  const target = path.join(path.dirname(from), file);
  if (target.endsWith(".md")) {
    sources.add(target);
    return pageOf(target) + (anchor ? `#${anchor}` : "");
  }
  copyFileSync(target, `${out}/${path.basename(target)}`);
  return path.basename(target);
}

function render(markdown, source) {
  // A table or a block of code may scroll sideways, so the keyboard must reach it.
  const renderer = {
    table(token) {
      return Renderer.prototype.table.call(this, token).replace("<table", '<table tabindex="0"');
    },
    code(token) {
      return Renderer.prototype.code.call(this, token).replace("<pre", '<pre tabindex="0"');
    },
  };
  const walkTokens = (token) => {
    if (["link", "image"].includes(token.type)) token.href = publish(token.href, source);
  };
  const body = new Marked(gfmHeadingId(), { renderer, walkTokens }).parse(markdown);
  return { body, headings: getHeadingList() };
}

function navigation(current, headings) {
  const sections = headings.filter(({ level }) => level === 2).map(({ id, text }) => `<li><a href="#${id}">${text}</a></li>`);
  const item = ({ name, source }) =>
    source === current
      ? `<li><a href="${pageOf(source)}" aria-current="page">${name}</a><ul>${sections.join("")}</ul></li>`
      : `<li><a href="${pageOf(source)}">${name}</a></li>`;
  return listed.map(item).join("\n");
}

function writePage(file, markdown, source) {
  const { body, headings } = render(markdown, source);
  const parts = { title: headings[0].text, navigation: navigation(source, headings), body };
  writeFileSync(`${out}/${file}`, readFileSync("site/docs.html", "utf8").replace(/\{(\w+)\}/g, (_, name) => parts[name]));
}

mkdirSync(out, { recursive: true });
buildSync({ entryPoints: ["site/docs.css"], bundle: true, minify: true, outdir: out });
writePage("index.html", `# Documentation\n\n${table}`, "README.md");
for (const source of sources) writePage(pageOf(source), readFileSync(source, "utf8"), source);
