"""Ways of looking at any page."""

from pathlib import Path

from tests.support.processes import eventually

AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
RECORD = """(element) => {
    const shown = new Set();
    const observer = new MutationObserver(() => element.checkVisibility() && shown.add(element.textContent));
    observer.observe(document.body, {subtree: true, childList: true, characterData: true, attributes: true});
    return shown;
}"""


def watch(locator):
    """For words that pass, which a slow machine could miss: `saw = watch(toast)`, then act, then `saw(words)`."""
    shown = locator.evaluate_handle(RECORD)
    return lambda words: eventually(lambda: words in shown.evaluate("(it) => [...it].join()"), words)


def violations(page, impacts=("minor", "moderate", "serious", "critical")):
    """What axe-core finds."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    found = page.evaluate("async () => (await axe.run()).violations")
    return [(rule["id"], node["target"]) for rule in found if rule["impact"] in impacts for node in rule["nodes"]]
