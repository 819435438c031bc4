import { redo, undo } from "@codemirror/commands";
import { openSearchPanel } from "@codemirror/search";
import type { Command } from "@codemirror/view";
import {
  Bold,
  Code,
  Heading2,
  Heading3,
  Highlighter,
  Italic,
  Lightbulb,
  Link,
  List,
  ListOrdered,
  type LucideIcon,
  Redo2,
  Search,
  Sigma,
  SquareCode,
  Table,
  TextQuote,
  Undo2,
  Workflow,
} from "lucide-react";
import { insertBlock, insertLink, toggleLines, toggleMark } from "./formatting.ts";

/** A button of the toolbar, and its shortcut. */
export interface Tool {
  label: string;
  icon: LucideIcon;
  /** As CodeMirror writes it: Mod is ⌘ on a Mac, and Ctrl elsewhere. */
  key?: string;
  run: Command;
}

/** For any text. */
export const TEXT_TOOLS: Tool[] = [
  { label: "Undo", icon: Undo2, key: "Mod-z", run: undo },
  { label: "Redo", icon: Redo2, key: "Mod-Shift-z", run: redo },
  { label: "Find and replace", icon: Search, key: "Mod-f", run: openSearchPanel },
];

/** In groups. */
export const MARKDOWN_TOOLS: Tool[][] = [
  [
    { label: "Heading", icon: Heading2, key: "Mod-Alt-2", run: toggleLines("## ") },
    { label: "Subheading", icon: Heading3, key: "Mod-Alt-3", run: toggleLines("### ") },
    { label: "Bold", icon: Bold, key: "Mod-b", run: toggleMark("**") },
    { label: "Italic", icon: Italic, key: "Mod-i", run: toggleMark("*") },
    { label: "Highlight", icon: Highlighter, run: toggleMark("==") },
    { label: "Code", icon: Code, key: "Mod-e", run: toggleMark("`") },
    { label: "Link", icon: Link, key: "Mod-k", run: insertLink },
  ],
  [
    { label: "Bulleted list", icon: List, key: "Mod-Shift-8", run: toggleLines("- ") },
    { label: "Numbered list", icon: ListOrdered, key: "Mod-Shift-7", run: toggleLines("1. ") },
    { label: "Quotation", icon: TextQuote, key: "Mod-Shift-9", run: toggleLines("> ") },
    { label: "Callout", icon: Lightbulb, run: insertBlock("> [!tip]\n> ", "Your tip", "") },
  ],
  [
    {
      label: "Table",
      icon: Table,
      run: insertBlock("| ", "Heading", " | Heading |\n| --- | --- |\n| Cell | Cell |"),
    },
    { label: "Code block", icon: SquareCode, run: insertBlock("```\n", "code", "\n```") },
    { label: "Formula", icon: Sigma, run: insertBlock("$$\n", "a^2 + b^2 = c^2", "\n$$") },
    {
      label: "Diagram",
      icon: Workflow,
      run: insertBlock("```mermaid\n", "flowchart LR\n  A[First] --> B[Then]", "\n```"),
    },
  ],
];
