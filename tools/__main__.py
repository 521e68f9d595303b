"""Lists every tool with the first line of its docstring. It imports none, so it needs none of their libraries."""

import ast
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def find_tools(root: Path = ROOT) -> dict[str, str]:
    """Each tool's module, and what it does. A tool is a file in a folder of tools/ that has a `__main__` block."""
    found = {}
    for file in sorted(root.glob("tools/*/**/*.py")):
        source = file.read_text("utf-8")
        if '\nif __name__ == "__main__":' in source:
            module = ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__main__")
            first_line = (ast.get_docstring(ast.parse(source)) or "").partition("\n")[0]
            found[module] = first_line.partition(": python -m ")[0].rstrip(".")
    return found


if __name__ == "__main__":
    for module, job in find_tools().items():
        print(f"python -m {module}: {job}.")
