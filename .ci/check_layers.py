#!/usr/bin/env python3
"""Fails if a source includes a folder that is not below its own. docs/architecture.md describes the layers."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# Each folder of core, and the others that it may include.
CORE: dict[str, list[str]] = {
    "model": [],
    "analysis": ["model"],
    "editing": ["model", "analysis"],
    "render": ["model"],
    "formats": ["model", "analysis", "editing", "render"],
    "host": ["model", "analysis", "editing"],
}
# Each folder of the editor may include those before it.
EDITOR = ["scene", "state", "widgets", "files", "dialogs", "modes", "tools", "canvas", "panels", "menus", "window"]


def allowed_folders() -> dict[Path, list[str]]:
    allowed = {ROOT / "core" / name: [name, *below] for name, below in CORE.items()}
    for index, name in enumerate(EDITOR):
        allowed[ROOT / "app/editor" / name] = list(CORE) + [f"editor/{below}" for below in EDITOR[: index + 1]]
    return allowed


def faults() -> list[str]:
    allowed = allowed_folders()
    folders = [path for parent in ("core", "app/editor") for path in (ROOT / parent).iterdir() if path.is_dir()]
    found = [f"{folder.relative_to(ROOT)} has no place among the layers" for folder in folders if folder not in allowed]
    for folder, names in allowed.items():
        for source in sorted([*folder.rglob("*.h"), *folder.rglob("*.cpp")]):
            for header in re.findall(r'^#include "(.*/.*)"', source.read_text(encoding="utf-8"), re.MULTILINE):
                if not header.startswith(tuple(f"{name}/" for name in names)):
                    found.append(f"{source.relative_to(ROOT)} may not include {header}")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
