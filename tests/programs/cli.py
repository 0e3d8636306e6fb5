"""Runs the programs as a script would, with no display."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

FIXTURES = Path(__file__).parent.parent / "fixtures"


def run(*arguments, program="MAZE_CLI", stdout=subprocess.PIPE, **environment):
    bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    return subprocess.run(
        [os.environ[program], *arguments],
        env=bare | environment,
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        check=False,
    )


class CliCase(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def solve(self, *arguments):
        result = run("solve", "--json", *arguments)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return json.loads(result.stdout)

    def assert_refused(self, result, cause):
        self.assertEqual(result.returncode, 2)
        self.assertFalse(result.stdout)
        self.assertEqual(result.stderr.count("\n"), 1, result.stderr)
        self.assertIn(cause, result.stderr)
