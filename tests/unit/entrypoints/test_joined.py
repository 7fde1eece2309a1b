"""Joined modules mean what they meant apart. Node runs both forms."""

import json
import subprocess
from graphlib import CycleError

import pytest

from hellowin.entrypoints.web.pages.joined import CannotJoin, join_modules
from hellowin.entrypoints.web.pages.static import Assets, own_files

ENTRIES = {"/first.js": ["/main.js"], "/later.js": ["/acts/dice.js"]}
MODULES = {
    "/main.js": """
        import count, { log as said, /* a comment */
          Box } from "./parts/log.js";
        import * as all from "./parts/log.js";
        import "./parts/effect.js";
        import { here, fetchAct } from "./parts/where.js";
        const text = `// no comment
            import nothing from "./nowhere.js"; ${/* but this is */ "/* and this is not */".replace(/\\/\\*/, "")}`;
        const kept = () => { return /* over
            two lines */ 1 };
        export const seen = [count(), said, new Box().size, Object.keys(all).sort(), here, text, kept(), "Ёж"], b = 2;
        export default { fetchAct }
    """,
    "/parts/log.js": """
        export const log = ["log"]; // export const hidden = 1;
        export class Box { size = 3; constructor() { log.push(new.target.name); } }
        export default function count() { return log.length; }
    """,
    "/parts/effect.js": 'import { log } from "./log.js"; log.push("effect");',
    "/parts/where.js": """
        export const here = import.meta.url.split("/").slice(-2).join("/");
        export async function fetchAct(name) { return (await import(`../acts/${name}.js`)).default; }
    """,
    "/parts/api.js": 'export { Box, log as lines } from "./log.js";',
    "/acts/dice.js": 'import { lines as log } from "../parts/api.js"; export default log.push("dice");',
    "/acts/plugin.js": 'import dice from "./dice.js"; import n from "../parts/log.js"; export default [dice, n()];',
    "/page.js": """
        import main, { seen, b } from "./main.js";
        console.log(JSON.stringify([seen, b, await main.fetchAct("dice"), await main.fetchAct("plugin")]));
    """,
}
FILES = {path: text.encode() for path, text in MODULES.items()}


def run(folder, files):
    for path, body in (files | {"/package.json": b'{"type": "module"}'}).items():
        (folder / path[1:]).parent.mkdir(parents=True, exist_ok=True)
        (folder / path[1:]).write_bytes(body)
    return json.loads(subprocess.check_output(["node", folder / "page.js"]))


def test_joined_modules_do_the_same_and_each_runs_once_whoever_imports_it(tmp_path):
    made = join_modules(FILES, ENTRIES)
    apart = run(tmp_path / "apart", FILES)
    assert apart[0][1] == ["log", "effect", "Box", "dice"]
    assert run(tmp_path / "joined", FILES | made) == apart
    assert FILES.keys() - made.keys() == {"/page.js", "/acts/plugin.js"}


def test_indents_are_left_out_but_for_those_within_a_text():
    lines = join_modules(FILES, ENTRIES)["/first.js"].decode().split("\n")
    assert [line.split()[:2] for line in lines if line.startswith("    ")] == [["import", "nothing"]]


def test_the_source_map_leads_each_line_back_to_its_file():
    made = join_modules(FILES, ENTRIES)
    lines = made["/first.js"].decode().split("\n")
    start = {it["map"]["sources"][0]: it["offset"]["line"] for it in json.loads(made["/first.js.map"])["sections"]}
    for path, words in {"/main.js": "const seen", "/parts/where.js": "function fetchAct"}.items():
        assert words in lines[start[f".{path}"] + MODULES[path].partition(words)[0].count("\n")]


@pytest.mark.parametrize(
    "line",
    ["export let n = 0;", "export const [a] = [1];", 'export * from "./x.js";', "export { n };", 'import "./gone.js";'],
)
def test_what_would_change_its_meaning_is_refused_with_its_place(line):
    with pytest.raises(CannotJoin, match=r"^/main\.js, line 2: "):
        join_modules({"/main.js": f"\n{line}".encode()}, {"/first.js": ["/main.js"]})


def test_a_cycle_of_imports_is_refused_by_name():
    with pytest.raises(CycleError, match=r"/a\.js"):
        join_modules({"/a.js": b'import "./b.js";', "/b.js": b'import "./a.js";'}, {"/first.js": ["/a.js"]})


def test_a_change_of_any_module_changes_the_tag_of_its_joined_file_and_a_plug_in_is_served_as_written():
    own, plugin = own_files(), {"/static/js/mechanics/bell/index.js": b"export let broken = !"}
    before = Assets(own, plugin)
    after = Assets(own | {"/static/js/storage.js": own["/static/js/storage.js"] + b"void 0;"}, {})
    assert before.get("/static/js/first.js").tag != after.get("/static/js/first.js").tag
    assert before.get("/static/js/later.js").tag == after.get("/static/js/later.js").tag
    assert before.get("/static/js/mechanics/bell/index.js").plain[2] == b"export let broken = !"


def test_the_pages_for_rooms_do_without_the_game_and_lend_it_no_module():
    assets = Assets(own_files(), {})
    assert b'"./../rooms.js"' in assets.get("/static/js/rooms/join.js").plain[2]
    assert b"first.js" not in assets.get("/static/js/rooms.js").plain[2]
    assert b'"./first.js"' in assets.get("/static/js/i18n.js").plain[2]
