#!/usr/bin/env python3
"""Brings the .ts files up to date with the code. With --check it changes nothing, and fails on a missing translation."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LITERAL = r'"(?:[^"\\\n]|\\.)*"'
NOT_FOR_USERS = r"(?m)^\s*(//|#|static_assert|throw std::logic_error).*|/\*(?s:.*?)\*/"
TRANSLATED = r'(?:Tr::tr\(|\bphrase\(|QT_TRANSLATE_NOOP\(\s*"Warren",)'
OPERAND = r"[\w:.]+(?:\((?:[^()]|\(\))*\))?"


def sources() -> list[Path]:
    return sorted([*(ROOT / "core").rglob("*.[ch]*"), *(ROOT / "app/editor").rglob("*.[ch]*")])


def plugin_strings() -> set[str]:
    """Plugins know nothing of Qt, so their texts are found by their form: sentences, labels and lists of choices."""
    found: set[str] = set()
    for path in (ROOT / "plugins").rglob("*"):
        if path.suffix not in (".cpp", ".h", ".hpp") or {"templates", "examples"} & set(path.parts):
            continue
        code = re.sub(NOT_FOR_USERS, "", path.read_text())
        code = re.sub(rf"std::string\(({LITERAL})\)", r"\1", code)
        for chain in re.findall(rf"(?:{OPERAND}\s*\+\s*)?{LITERAL}(?:\s*{LITERAL}|\s*\+\s*(?:{LITERAL}|{OPERAND}))*", code):
            parts = re.findall(rf"{LITERAL}|{OPERAND}", chain)
            text = "".join(part[1:-1] if part.startswith('"') else "\0" for part in parts)
            # The host puts a message's figures and quoted keys back in the place of %1, %2...
            for number in range(1, text.count("\0") + 1):
                text = text.replace("\0", f"%{number}", 1)
            if re.match(r"[A-Z][a-z *]|%1 ", text):
                found.add(text)
        for choices in re.findall(rf"\{{((?:\s*{LITERAL},)+)\s*nullptr", code):
            found.update(choice[1:-1] for choice in re.findall(LITERAL, choices))
    return found


def update(files: list[Path], scratch: Path) -> None:
    texts = [f'QT_TRANSLATE_NOOP("Plugins", "{text}");' for text in sorted(plugin_strings())]
    # lupdate loses track of the class Tr in some C++20 files, so it is told the context outright.
    for path in sources():
        for literals in re.findall(rf'{TRANSLATED}((?:\s*{LITERAL})+)', path.read_text()):
            texts.append(f'QT_TRANSLATE_NOOP("Warren", {literals});')
    source = scratch / "strings.cpp"
    source.write_text("\n".join(texts))
    tools = subprocess.check_output(["qmake6", "-query", "QT_HOST_BINS"], text=True).strip()
    options = ["-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "similartext"]
    # It goes on after a parse error, and would then drop the translations of all that follows.
    if complaints := subprocess.check_output([f"{tools}/lupdate", *options, source, "-ts", *files], stderr=subprocess.STDOUT):
        sys.exit(complaints.decode())


def faults(file: Path) -> list[str]:
    found: list[str] = []
    for message in ElementTree.parse(file).iter("message"):
        source, text = message.findtext("source", ""), message.findtext("translation", "")
        if not text or message.find("translation[@type]") is not None:
            found.append(f"{file.name}: unfinished: {source}")
        elif set(re.findall(r"%\d", source)) != set(re.findall(r"%\d", text)):
            found.append(f"{file.name}: the placeholders differ: {source}")
    return found


def bare_calls() -> list[str]:
    """A plain tr() has another context, so it is neither collected nor translated."""
    return [
        f"{path.relative_to(ROOT)}:{number}: use Tr::tr"
        for path in sources()
        for number, line in enumerate(path.read_text().splitlines(), 1)
        if re.search(r"(?<!Tr::)\btr\(", line)
    ]


def main() -> int:
    checks = sys.argv[1:] == ["--check"]
    with tempfile.TemporaryDirectory() as scratch:
        files = [Path(shutil.copy(file, scratch)) for file in sorted((ROOT / "translations").glob("*.ts"))]
        update(files, Path(scratch))
        lines = bare_calls() + [line for file in files for line in faults(file)]
        if not checks:
            for file in files:
                shutil.copy(file, ROOT / "translations")
    for line in lines:
        print(line)
    return int(checks and bool(lines))


if __name__ == "__main__":
    sys.exit(main())
