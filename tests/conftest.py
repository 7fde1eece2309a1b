"""A developer's own settings, in the shell or in `.env`, reach no test."""

import os

for name in [name for name in os.environ if name.upper().startswith(("HELLOWIN_", "OTEL_"))]:
    del os.environ[name]
os.environ["PYTHON_DOTENV_DISABLED"] = "1"


def pytest_itemcollected(item):
    if (quick := item.get_closest_marker("quick_case")) and item.callspec.id not in quick.args:
        item.add_marker("slow")
