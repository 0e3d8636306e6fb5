"""How build-aux/setup.sh chooses its toolchain, on pretend machines."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SETUP = Path(__file__).parents[2] / "build-aux/setup.sh"
REAL_TOOLS = "bash cat chmod cksum cut dirname env head ln mkdir readlink rm sed sort touch"


class SetupTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="a machine ")))
        self.bin = self.folder / "bin"
        self.bin.mkdir()
        for name in REAL_TOOLS.split():
            (self.bin / name).symlink_to(shutil.which(name))

        (self.folder / "checkout/build-aux").mkdir(parents=True)
        shutil.copy(SETUP, self.folder / "checkout/build-aux")

        for name in ("cc", "meson", "ninja", "msgfmt", "glib-compile-resources"):
            self.pretend(name, "")
        self.pretend("sudo", '"$@"')
        self.pretend(
            "pkg-config", "[[ -e $HOME/installed ]] && { [[ $1 = --exists ]] || echo /usr; }"
        )

    def pretend(self, name, script):
        path = self.bin / name
        path.write_text(f'#!/usr/bin/env bash\necho "{name} $*" >>"$HOME/calls"\n{script}\n')
        path.chmod(0o755)

    def offer(self, version):
        self.pretend("apt-cache", f'echo "  Candidate: {version}"')
        self.pretend("apt-get", '[[ $1 != install ]] || touch "$HOME/installed"')

    def set_up(self, command="set_up_toolchain; echo $toolchain"):
        (self.folder / "calls").write_text("")
        script = f"set -eu; source checkout/build-aux/setup.sh; {command}"
        result = subprocess.run(
            [self.bin / "bash", "-c", script],
            cwd=self.folder,
            env={"PATH": self.bin, "HOME": self.folder},
            capture_output=True,
            text=True,
            check=False,
        )
        self.calls = (self.folder / "calls").read_text()
        return result

    def test_new_enough_system_is_left_alone(self):
        self.offer("1.7.6-1")
        (self.folder / "installed").touch()
        result = self.set_up()
        self.assertEqual((result.stdout, result.stderr), ("/usr\n", ""))
        self.assertNotIn("apt", self.calls)

    def test_distribution_comes_before_conda(self):
        self.offer("1.10.0-1")
        self.pretend("micromamba", "")
        result = self.set_up()
        self.assertEqual(result.stdout, "/usr\n")
        self.assertIn("Installing with apt-get: libadwaita-1-dev", result.stderr)
        self.assertNotIn("micromamba", self.calls)

    def test_old_distribution_falls_back_on_conda_once(self):
        self.offer("1.2.2-1")
        self.pretend("conda", 'mkdir -p "$5"')
        prefix = self.set_up().stdout
        self.assertTrue(prefix.startswith(f"{self.folder}/.cache/maze-builder/"), prefix)
        self.assertNotIn("apt-get", self.calls)

        result = self.set_up()
        self.assertEqual((result.stdout, result.stderr), (prefix, ""))
        self.assertNotRegex(self.calls, "apt|conda")

    def test_with_nothing_it_says_what_to_do(self):
        self.offer("1.2.2-1")
        result = self.set_up()
        self.assertEqual(result.returncode, 1)
        self.assertIn("put micromamba, mamba or conda on PATH", result.stderr)

    def test_each_tool_and_the_font_of_the_checks_is_missed(self):
        linters = ("clang", "shellcheck", "desktop-file-validate", "appstreamcli", "groff")
        tools = (*linters, "pdfinfo", "pdftoppm", "pdftotext", "pdfimages")
        for name in tools:
            self.pretend(name, "")
        self.pretend("find", "echo DejaVuSans.ttf")
        self.assertEqual(self.set_up("have_checks").returncode, 0)

        for name in (*tools, "find"):
            with self.subTest(name):
                (self.bin / name).rename(self.folder / name)
                self.assertEqual(self.set_up("have_checks").returncode, 1)
                (self.folder / name).rename(self.bin / name)

    def test_only_the_linters_need_ruff(self):
        self.pretend("clang-format", "echo clang-format version 19.1.7")
        self.pretend("clang-tidy", "")
        checks = self.set_up("have_checks() { :; }; have_desk() { :; }; set_up_checks")
        self.assertEqual((checks.returncode, checks.stderr), (0, ""))

        linters = self.set_up("set_up_linters")
        self.assertEqual(linters.returncode, 1)
        self.assertIn("Put ruff on PATH", linters.stderr)


if __name__ == "__main__":
    unittest.main()
