"""What is wrong with a part of a show, in a form that a page can translate."""


class Problem(ValueError):
    """Its message is `english` with the `{blanks}` filled in. The editor's words for it are `editor.fault.<key>`."""

    def __init__(self, key: str, english: str, **values: object) -> None:
        self.key, self.values = key, {name: str(value) for name, value in values.items()}
        super().__init__(english.format_map(self.values))
