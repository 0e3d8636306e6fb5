"""What build-aux/flatpak asks of Flatpak's tools, on a pretend machine."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
APP_ID = os.environ["MAZE_APP_ID"]
MANIFEST = json.loads((ROOT / "flatpak" / f"{APP_ID}.json").read_text())
RUNTIME_REPO = "file:///runtimes.flatpakrepo"


class FlatpakTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="a checkout ")))
        for name in ("build-aux", "flatpak"):
            shutil.copytree(ROOT / name, self.folder / name)
        (self.folder / "bin").mkdir()

        self.pretend("eu-strip", "")
        self.pretend("flatpak", "")
        self.pretend("git", "echo 1a2b3c4, 2026-12-25")
        self.pretend("gpg", "[[ $2 != known ]] || echo key")
        self.pretend_builder("1.4.4")

    def pretend(self, name, script):
        path = self.folder / "bin" / name
        path.write_text(f'#!/usr/bin/env bash\necho "{name} $*" >>calls\n{script}\n')
        path.chmod(0o755)

    def pretend_builder(self, version):
        self.pretend(
            "flatpak-builder",
            f'[[ $1 != --version ]] || exec echo "flatpak-builder {version}"\n'
            'cp "${!#}" built.json && cp "$(dirname "${!#}")/../flatpak/commit" noted',
        )

    def run_script(self, *arguments, status=0):
        (self.folder / "calls").write_text("")
        result = subprocess.run(
            ["build-aux/flatpak", *arguments, "--runtime-repo", RUNTIME_REPO],
            cwd=self.folder,
            env={"PATH": f"{self.folder}/bin:{os.environ['PATH']}"},
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return (self.folder / "calls").read_text() + result.stderr

    def built(self):
        return json.loads((self.folder / "built.json").read_text())

    def test_permissions(self):
        sockets = [f"--socket={name}" for name in ("wayland", "fallback-x11", "pulseaudio")]
        self.assertCountEqual(MANIFEST["finish-args"], [*sockets, "--share=ipc", "--device=dri"])

    def test_translations_stay_in_the_app(self):
        """By default they go to an extension, which a bundle leaves behind."""
        self.assertIs(MANIFEST["separate-locales"], False)

    def test_install_fetches_only_what_is_missing(self):
        self.assertNotIn("remote-add", self.run_script("install"))
        self.assertEqual(self.built(), MANIFEST)

        self.pretend("flatpak", '[[ $* != "info org.gnome.Sdk//50" ]]')
        calls = self.run_script("install")
        self.assertIn(f"--from runtimes {RUNTIME_REPO}", calls)
        self.assertIn("runtimes org.gnome.Sdk//50", calls)
        self.assertNotIn("runtimes org.gnome.Platform", calls)

    def test_commit_is_noted_only_during_the_build(self):
        self.run_script("install")
        self.assertEqual((self.folder / "noted").read_text(), "1a2b3c4, 2026-12-25\n")
        self.assertFalse((self.folder / "flatpak/commit").exists())

    def test_old_builder_composes_no_appstream(self):
        self.pretend_builder("1.2.3")
        self.run_script("install")
        self.assertEqual(self.built(), MANIFEST | {"appstream-compose": False})

    def test_bundle_names_its_repositories(self):
        calls = self.run_script("bundle")
        self.assertIn(f"build-bundle --runtime-repo={RUNTIME_REPO}", calls)
        self.assertNotRegex(calls, "--repo-url|gpg")

        calls = self.run_script("bundle", "--update-repo", "file:///updates", "--sign", "known")
        self.assertRegex(calls, "build-bundle .*--repo-url=file:///updates --gpg-keys=")
        self.assertIn("build-update-repo --gpg-sign=known", calls)

    def test_mistakes_stop_it_before_the_build(self):
        for arguments, message in (
            (["make"], "Usage"),
            (["install", "--sign", "known"], "Usage"),
            (["bundle", "--sign", "unknown"], "no key called unknown"),
        ):
            with self.subTest(arguments):
                self.assertIn(message, self.run_script(*arguments, status=1))
                self.assertFalse((self.folder / "built.json").exists())


if __name__ == "__main__":
    unittest.main()
