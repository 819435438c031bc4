import { formulaOf, setFormulasAside } from "@dogear/course/formulas";
import ReactMarkdown, { type Components, type ExtraProps } from "react-markdown";
import remarkGfm from "remark-gfm";
import { classes } from "./classes.ts";
import { Formula } from "./formula.tsx";

interface Node {
  type: string;
  value?: string;
  children?: Node[];
}

/** Raw HTML is shown as the text that it is, apart from comments, which are hidden. */
function htmlAsText(parent: Node): void {
  parent.children = parent.children?.flatMap((node) => {
    htmlAsText(node);
    if (node.type !== "html") return node;
    const text = { type: "text", value: node.value?.replace(/<!--[\s\S]*?-->/g, "") };
    if (!text.value?.trim()) return [];
    return parent.type === "root" ? { type: "paragraph", children: [text] } : text;
  });
}

const PLUGINS = [remarkGfm, () => htmlAsText];

const COMPONENTS: Components & { math: unknown } = {
  math: ({ node }: ExtraProps) => <Formula formula={formulaOf(node?.properties ?? {})} />,
  // Loading an image would tell its host who is reading, and a model can be talked into writing one.
  img: ({ alt }) => <span className="text-muted">[Image{alt ? `: ${alt}` : ""}]</span>,
  a: ({ href, children }) =>
    /^(https?:|mailto:)/i.test(href ?? "") ? (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
  table: ({ children }) => (
    <div className="overflow-x-auto">
      <table>{children}</table>
    </div>
  ),
};

export function Markdown({ children }: { children: string }) {
  const { text, putBack } = setFormulasAside(children);
  return (
    <div
      dir="auto"
      className={classes(
        "prose prose-paper max-w-none prose-headings:font-semibold prose-headings:font-serif prose-h1:text-3xl",
        "prose-code:before:content-none prose-code:after:content-none",
      )}
    >
      <ReactMarkdown
        remarkPlugins={PLUGINS}
        rehypePlugins={[() => (tree) => putBack(tree)]}
        components={COMPONENTS}
      >
        {text}
      </ReactMarkdown>
    </div>
  );
}
