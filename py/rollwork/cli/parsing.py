"""`Workshop.parse` on the command line. `static/parser-worker.js` does the same in the page."""

from importlib import import_module

from rollwork.languages.base import LanguageId, SyntaxRow


def syntax_rows(language: LanguageId, source: str) -> list[SyntaxRow]:
    from tree_sitter import Language, Parser  # Only a wrong solution is parsed.

    grammar = Language(import_module(f"tree_sitter_{language}").language())
    rows = []
    waiting = [(Parser(grammar).parse(source.encode()).root_node, "", 0)]
    while waiting:
        node, field, depth = waiting.pop()
        rows.append((node.type, field, node.start_byte, node.end_byte, depth))
        for index, child in reversed(list(enumerate(node.children))):
            if (name := node.field_name_for_child(index)) or child.is_named:
                waiting.append((child, name or "", depth + 1))
    return rows
