"""Joining a module and all that it imports into one file, since over HTTP/1.1 six files cost a round trip.

Each module becomes a function that runs once, when it is first used. Its own address then serves a stand-in which
exports the same values from the joined file. So whoever imports it later, as a plug-in may, gets the one instance.
Every line keeps its place within its module, and a source map leads the browser's tools back to the files.

A module that is joined must put its imports first, be in no cycle, and use `await` only inside a function. It exports
each const, function or class where that is declared, so for a value that changes it exports a function.
"""

import json
import posixpath
import re
from collections.abc import Container, Iterable, Mapping, Sequence
from graphlib import TopologicalSorter

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_EDITED = Query(_JAVASCRIPT, "[(comment) (import_statement) (export_statement) (meta_property)] @it (import) @it")
_NEEDLESS_SPACE = re.compile(
    rb"""^\ +
    | (?<=[,:;=?&|{}()<>*])\ + | \ +(?=[=?:&|{}(\[<>*`!])  # beside punctuation
    | (?<=[\w\]])\ (?=[-+/]\ ) | (?<=\ [-+/])\ (?=\w)  # around a sign between two operands
    """,
    re.MULTILINE | re.VERBOSE,
)

# A query, which is how the pages try a failed import again, is passed on to the file that has the module.
_RUNTIME = """const $modules = {}, $instances = {}, $homes = %s;
const $address = (path) => new URL(path, import.meta.url).href;
async function $load(address) {
  const { href, search } = address, isIt = (path) => $address(path) + search === href;
  const awaited = Object.keys($homes).find(isIt);
  if (awaited && !$modules[awaited]) await import($homes[awaited] + search);
  const path = Object.keys($modules).find(isIt);
  return path ? $use(path) : import(href);
}
function $use(path) {
  const url = $address(path);
  return ($instances[path] ??= $modules[path]({ url }, async (other) => $load(new URL(other, url))));
}
"""


class CannotJoin(Exception):
    """A module does something whose meaning would change in the joined file."""


def join_modules(files: Mapping[str, bytes], entries: Mapping[str, Sequence[str]]) -> dict[str, bytes]:
    """The joined files, their source maps and the stand-ins, by their paths on the site as `files` are.

    `entries` has the modules that each joined file is for. The files lie in one folder, and all build on the first,
    which fetches another when one of its entries is imported.
    """
    first, *others = entries
    homes = {_relative(path, first): _relative(joined, first) for joined in others for path in entries[joined]}
    made = _join(files, entries[first], first, _RUNTIME % json.dumps(homes), ())
    in_first, opening = set(made), f"import {{ $modules, $use }} from {json.dumps(_relative(first, first))};"
    for joined in others:
        made |= _join(files, entries[joined], joined, opening, in_first)
    return made


def _join(
    files: Mapping[str, bytes], entries: Sequence[str], joined: str, opening: str, elsewhere: Container[str]
) -> dict[str, bytes]:
    modules: dict[str, _Module] = {}
    waiting = list(entries)
    for path in waiting:
        if path not in modules and path not in elsewhere:
            modules[path] = _Module(path, files, joined)
            waiting += modules[path].imports
    TopologicalSorter({path: module.imports for path, module in modules.items()}).prepare()  # names any cycle
    code, source_map = _write(joined, opening, modules.values())
    return {joined: code, f"{joined}.map": source_map} | {path: it.stand_in().encode() for path, it in modules.items()}


def _write(joined: str, opening: str, modules: Iterable["_Module"]) -> tuple[bytes, bytes]:
    """The file and its source map."""
    lines, sections = [*opening.splitlines(), "export { $modules, $use };"], []
    for module in modules:
        lines.append(f"$modules[{json.dumps(module.key)}] = ($meta, $import) => {{")
        body = module.body().split("\n")
        line_for_line = {
            "version": 3,
            "sources": [module.key],
            "sourcesContent": [module.source.decode()],
            "names": [],
            "mappings": "AAAA" + ";AACA" * (len(body) - 1),
        }
        sections.append({"offset": {"line": len(lines), "column": 0}, "map": line_for_line})
        lines += [*body, f";return {{ {', '.join(module.exports.values())} }}; }};"]
    lines.append(f"//# sourceMappingURL={posixpath.basename(joined)}.map\n")
    return "\n".join(lines).encode(), json.dumps({"version": 3, "sections": sections}).encode()


def _relative(path: str, start: str) -> str:
    return f"./{posixpath.relpath(path, posixpath.dirname(start))}"


def _text(node: Node | None) -> str:
    assert node
    assert node.text
    return node.text.decode()


def _names(specifiers: Node) -> list[tuple[str, str]]:
    """`{ a, b as c }` as pairs of a name and its alias."""
    pairs = (it.named_children for it in specifiers.named_children if it.type != "comment")
    return [(_text(pair[0]), _text(pair[-1])) for pair in pairs]


def _pattern(specifiers: Node) -> str:
    """`{ a, b as c }` as `{ a, b: c }`."""
    members = (name if name == alias else f"{name}: {alias}" for name, alias in _names(specifiers))
    return f"{{ {', '.join(members)} }}"


class _Module:
    def __init__(self, path: str, files: Mapping[str, bytes], joined: str) -> None:
        self.source, self.key = files[path], _relative(path, joined)
        self.imports: list[str] = []
        self.exports: dict[str, str] = {}  # each name's member of the object that the module's function returns
        self._path, self._files, self._joined = path, files, joined
        self._edits: list[tuple[int, int, str]] = []
        root = Parser(_JAVASCRIPT).parse(self.source).root_node
        for node in sorted(QueryCursor(_EDITED).captures(root).get("it", []), key=lambda it: it.start_byte):
            self._edit(node)
        for space in _NEEDLESS_SPACE.finditer(self.source):
            within = root.descendant_for_byte_range(*space.span())
            if within and within.type not in ("string_fragment", "regex_pattern"):
                self._edits.append((*space.span(), ""))

    def body(self) -> str:
        pieces, done = [], 0
        for start, end, text in sorted(self._edits):
            if start >= done:  # a comment or a space may lie within a statement that was replaced whole
                pieces += [self.source[done:start].decode(), text, "\n" * self.source.count(b"\n", start, end)]
                done = end
        return "".join([*pieces, self.source[done:].decode()])

    def stand_in(self) -> str:
        taken = ", ".join(f"{name}: ${n}" for n, name in enumerate(self.exports))
        given = ", ".join(f"${n} as {name}" for n, name in enumerate(self.exports))
        return (
            f"import {{ $use }} from {json.dumps(_relative(self._joined, self._path))};\n"
            f"const {{ {taken} }} = $use({json.dumps(self.key)});\nexport {{ {given} }};\n"
        )

    def _edit(self, node: Node) -> None:
        end, text = node.end_byte, " "
        match node.type:
            case "import_statement":
                text = self._import(node)
            case "export_statement":
                end, text = self._export(node)
            case "comment" if self.source[end : end + 1] == b"\n":
                text = ""
            case "import":
                text = "$import"
            case "meta_property":
                text = "$meta" if _text(node).startswith("import") else _text(node)
        self._edits.append((node.start_byte, end, text))

    def _use(self, node: Node) -> str:
        """The expression that gives the module which a statement names."""
        address = _text(node.child_by_field_name("source"))[1:-1]
        path = posixpath.normpath(posixpath.join(posixpath.dirname(self._path), address))
        if path not in self._files:
            raise self._refusal(node, f"there is no {address}")
        self.imports.append(path)
        return f"$use({json.dumps(_relative(path, self._joined))})"

    def _import(self, node: Node) -> str:
        use = self._use(node)
        patterns = []
        for part in (it for clause in node.children if clause.type == "import_clause" for it in clause.named_children):
            if part.type == "named_imports":
                patterns.append(_pattern(part))
            elif part.type == "namespace_import":
                patterns.append(_text(part.named_children[0]))
            elif part.type == "identifier":
                patterns.append(f"{{ default: {_text(part)} }}")
        return "".join(f"const {pattern} = {use};" for pattern in patterns) or f"{use};"

    def _export(self, node: Node) -> tuple[int, str]:
        """Where the words that export end, and what replaces them."""
        if value := node.child_by_field_name("value"):
            self.exports["default"] = "default: $default"
            return value.start_byte, "const $default = "
        if node.child_by_field_name("source") and (clause := node.children[1]).type == "export_clause":
            self.exports |= {alias: alias for _, alias in _names(clause)}
            return node.end_byte, f"const {_pattern(clause)} = {self._use(node)};"
        declaration = node.child_by_field_name("declaration")
        if not declaration or declaration.children[0].type in ("let", "var"):
            raise self._refusal(node, "export a const, a function or a class where it is declared")
        declarators = [it for it in declaration.children if it.type == "variable_declarator"]
        for named in declarators or [declaration]:
            name = _text(named.child_by_field_name("name"))
            if name.startswith(("{", "[")):
                raise self._refusal(node, "export each const by its own name")
            is_default = node.children[1].type == "default"
            self.exports["default" if is_default else name] = f"default: {name}" if is_default else name
        return declaration.start_byte, ""

    def _refusal(self, node: Node, why: str) -> CannotJoin:
        return CannotJoin(f"{self._path}, line {node.start_point.row + 1}: {why}")
