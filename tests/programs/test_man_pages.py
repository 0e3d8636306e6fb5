"""Each program's man page says what its --help says."""

import re
import shutil
import subprocess
import unittest
from pathlib import Path

from cli import CliCase, run

FOLDER = Path(__file__).parents[2] / "data/man"
APP_PAGE, CLI_PAGE = FOLDER / "maze-builder.1", FOLDER / "maze-builder-cli.1"


def read_section(page, title):
    """Without its changes of font."""
    text = re.search(rf"^\.SH {title}\n(.*?)^\.SH", page.read_text(), re.DOTALL | re.MULTILINE)[1]
    return re.sub(r"\\f[BIR]", "", text).replace(r"\-", "-")


def find_tags(text):
    return "\n".join(re.findall(r"^\.TP\n(.*)", text, re.MULTILINE))


def find_options(text):
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))


def list_help_options(*arguments, **program):
    return find_options(
        "\n".join(re.findall(r"^  (-.*?)  ", run(*arguments, **program).stdout, re.MULTILINE))
    )


class ManPageTest(CliCase):
    def test_options_of_the_app(self):
        self.assertEqual(
            find_options(find_tags(read_section(APP_PAGE, "OPTIONS"))),
            list_help_options("--help-all", program="MAZE_APP"),
        )

    def test_commands(self):
        commands = re.findall(r"^  maze-builder-cli (\w+)", run("--help").stdout, re.MULTILINE)
        self.assertEqual(commands, find_tags(read_section(CLI_PAGE, "COMMANDS")).split()[1::2])
        self.assertEqual(commands, re.findall(r"-cli (\w+)", read_section(CLI_PAGE, "SYNOPSIS")))

    def test_options_of_each_command(self):
        parts = read_section(CLI_PAGE, "OPTIONS").split("\n.SS ")
        usage = run("--help").stdout
        general = set(re.findall(r"^  \S+ (--\S+)", usage, re.MULTILINE))

        for command in ("solve", "export", "pack"):
            with self.subTest(command):
                own = (part for part in parts if re.match(rf"(?!For )|For .*\b{command}\b", part))
                self.assertEqual(
                    find_options(find_tags("\n".join(own))),
                    list_help_options(command, "--help") | general,
                )

    def test_examples_run(self):
        examples = re.findall(
            r"^maze-builder-cli (.*)", read_section(CLI_PAGE, "EXAMPLES"), re.MULTILINE
        )
        self.assertTrue(examples)
        for example in examples:
            with self.subTest(example):
                words = [self.folder / word if "." in word else word for word in example.split()]
                self.assertEqual(run(*words).returncode, 0)

    @unittest.skipUnless(shutil.which("groff"), "It needs groff.")
    def test_groff_finds_nothing_to_warn_of(self):
        for page in (APP_PAGE, CLI_PAGE):
            command = ["groff", "-man", "-Tutf8", "-ww", "-z", page]
            self.assertEqual(subprocess.check_output(command, stderr=subprocess.STDOUT), b"")


if __name__ == "__main__":
    unittest.main()
