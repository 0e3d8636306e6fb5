"""Hop: opening it, steering, pausing, losing, and what it keeps."""

import array
import os
import random
import subprocess
import time
from pathlib import Path

import toolkit
from app import comes_true, find_colour, patiently
from bunny import FIELD, BunnyWatcher
from case import EASY, READY, WindowCase, main
from reader import BUTTON

HILLS = (0x8C, 0xD7, 0x96)
LEDGE = (0x17, 0x24, 0x52)
START = "Press Space"
NAME = "<b>Bo</b> & Zoë"

SOURCES = Path(__file__).parent.parent.parent / "src/ui/hop"

# A game is as long as its course makes it, so losing one gets more time than other waits.
LOSING_SECONDS = 150


class HopTest(BunnyWatcher, WindowCase):
    def choose_place(self):
        """Over a ledge while the ground is in sight, and then over a gap."""
        picture = self.desktop.screenshot().crop(self.field)
        width, height = picture.size

        def count_ledges(share):
            left, right = (width * (share + side) for side in (-0.04, 0.04))
            bands = [(left, height * i / 20, right, height * (i + 1) / 20) for i in range(10, 20)]
            return sum(find_colour(picture.crop(band), LEDGE) is not None for band in bands)

        shares = random.sample([i / 20 for i in range(1, 20)], 19)
        if random.random() < 0.35:
            return shares[0]
        return (max if find_colour(picture, HILLS) else min)(shares, key=count_ledges)

    def lose(self):
        deadline = time.monotonic() + LOSING_SECONDS
        while not patiently(lambda: self.app.shows("Play Again"))():
            self.assertLess(time.monotonic(), deadline)
            self.pen.move(self.at(self.choose_place()))
            time.sleep(0.8)

    def sweep_mouse(self, *shares):
        """GTK merges the motions within a frame, and a mouse must be seen to move to take over."""
        for share in shares:
            self.mouse.move(self.at(share))
            self.app.texts()

    def wait_for_rest(self):
        """Frames and timers both wake the main thread."""

        def count_wakings():
            status = Path(f"/proc/{self.app.process.pid}/status").read_text()
            return [line for line in status.splitlines() if "ctxt_switches" in line]

        def sleeps():
            before = count_wakings()
            time.sleep(1.2)
            return count_wakings() == before

        self.app.wait(sleeps, "the app to come to rest")

    def test_a_lost_game_is_in_the_top_ten_after_a_restart(self):
        self.app.install_fixture("hop-scores")
        self.app.start("--hop", "--player", NAME)
        self.app.wait_for_figures(Score=0, Level=1, Best=0)
        self.measure_field()
        self.desktop.keys("space")
        self.lose()

        points = self.app.figure("Score")
        self.app.wait_for(f"{points} points")
        self.app.wait(lambda: self.app.focus() == ["Play Again"], "the focus")
        self.app.wait_for("Your new high score!")

        self.app.tap("Play Again", self.pen)
        self.app.wait_for_no("Game Over")
        self.app.stop()

        self.app.start()
        self.app.choose_from_menu("Take a Break with Hop")
        self.app.wait_for(START)
        self.app.tap("Top Ten")
        self.app.wait_for(NAME)
        texts = self.app.texts()
        rows = [texts[i : i + 3 : 2] for i in range(len(texts))]
        self.assertIn([NAME, points], rows)
        self.assertIn(["<b>Zoë</b> & Co", "1340"], rows)
        self.desktop.keys("Escape")
        self.app.wait_for_no(NAME)

    def test_every_device_steers_but_a_palm(self):
        self.app.start("--hop")
        self.measure_field()
        self.touch.tap(self.at(0.5))
        self.app.wait_for_no(START)

        self.wait_for_bunny(0.8, lambda: self.touch.stroke([self.at(0.3), self.at(0.8)]))
        self.wait_for_bunny(0.3, lambda: self.sweep_mouse(0.5, 0.3))
        for key, share in (("d", 0.96), ("Left", 0.04), ("Right", 0.96), ("a", 0.04)):
            self.wait_for_bunny(share, lambda k=key: self.desktop.run("xdotool", "keydown", k))
            self.desktop.run("xdotool", "keyup", key)

        # One palm is down before the pen comes, and the other lands after it.
        def steer_with_palms():
            self.touch.press(self.at(0.1), finger=1)
            self.app.texts()
            self.pen.trace([self.at(0.5), self.at(0.7)])
            self.app.texts()
            self.touch.move(self.at(0.2), finger=1)
            self.touch.release(finger=1)
            self.touch.stroke([self.at(0.1), self.at(0.2)])

        self.wait_for_bunny(0.2, lambda: self.sweep_mouse(0.5, 0.2))
        self.wait_for_bunny(0.7, steer_with_palms)
        self.assertFalse(comes_true(lambda: self.is_at(0.2), seconds=1))

    def test_a_finger_still_draws_after_hop_closed_under_it(self):
        self.app.expect_warning(*toolkit.ON_HIDING_UNDER_A_FINGER)
        board = self.play()
        self.desktop.keys("ctrl+j")
        self.measure_field()
        self.touch.press(self.at(0.1), finger=1)
        self.app.texts()
        self.desktop.keys("Escape")
        self.app.wait_for(READY)
        self.touch.release(finger=1)

        self.touch.stroke(board.route)
        self.wait_for_sheet()

    def test_pausing_stops_everything(self):
        heard = self.app.home / "heard"
        self.app.environment["MAZE_AUDIO_SINK"] = f"filesink buffer-mode=2 location={heard}"

        def is_loud():
            """Whether nowhere in the last two seconds is silent, as it is between bounces."""
            data = heard.read_bytes() if heard.exists() else b""
            samples = array.array("f", data[: len(data) // 4 * 4][-4 * 88200 :])
            return len(samples) == 88200 and all(
                any(samples[i : i + 4410]) for i in range(0, 88200, 4410)
            )

        self.app.store(beat_the_clock=True, time_limit=10)
        board = self.play()
        self.desktop.keys(*board.keys()[:3], "ctrl+j")
        opened = time.monotonic()
        self.app.wait_for(START)
        self.wait_for_rest()

        self.desktop.keys("Delete", "h", "space")
        self.app.wait(is_loud, "the music")
        self.desktop.keys("m")
        self.app.wait(lambda: not is_loud(), "silence")
        self.assertEqual(self.app.stored()["muted"], "true")

        self.desktop.run("xdotool", "windowminimize", "--sync", self.app.window_id)
        self.desktop.run("xdotool", "windowactivate", self.app.window_id)
        self.app.wait_for("Paused")
        self.wait_for_rest()
        self.app.tap("Resume", self.pen)
        self.app.wait_for_no("Paused")
        self.desktop.keys("Escape")
        self.app.wait_for("Paused")

        # The maze's countdown would be over by now, and the game that was left still counts.
        self.app.wait(lambda: time.monotonic() > opened + 10, "the time to pass")
        points = int(self.app.figure("Score"))
        self.desktop.keys("Escape")
        self.app.wait_for_figures(Cells=4)
        self.assertFalse(self.app.shows("Time’s up") or self.app.shows("Paused"))
        self.assertEqual([game["points"] for game in self.app.records("hop-games")], [points])
        self.app.wait_for("Time’s up")

    def test_nothing_loads_until_it_is_opened(self):
        # GLib says which resources it takes from an overlay.
        self.app.environment["G_RESOURCE_OVERLAYS"] = f"/maze-builder/hop={SOURCES}"
        self.app.install_fixture("hop-scores")
        self.play()
        self.assertNotIn(f"{SOURCES}/", self.app.log.read_text())

        self.assertEqual(self.app.launch("--hop").wait(), 0)
        self.app.wait_for_figures(Best=87)
        self.assertIn(f"{SOURCES}/style.css", self.app.log.read_text())

        self.app.launch(EASY).wait()
        self.app.wait_for(READY)
        self.app.log.write_text("")

    def test_kid_mode_needs_leave_and_has_no_words(self):
        self.app.store(window_width=360, window_height=600)
        self.app.start("--kid-mode")
        command = [os.environ["MAZE_APP"], "--kid-mode", "--hop"]
        environment = os.environ | self.app.environment
        answer = subprocess.run(command, env=environment, capture_output=True, check=True)
        self.assertIn(b"Allow Hop in Kid Mode", answer.stderr)
        self.assertFalse({"Hop", FIELD} & set(self.app.texts()))

        self.app.store(kid_mode_hop=True)
        self.app.tap("Hop", self.pen)
        self.measure_field()
        self.assertEqual(self.app.words_on_screen(), [])
        self.desktop.keys("ctrl+q", "ctrl+n", "Escape", "F10", "F11", "Up", "BackSpace", "space")
        self.app.wait_for("Pause")
        self.lose()

        self.assertEqual(self.app.words_on_screen(), [])
        for button in self.app.widgets(BUTTON):
            if button.name != "Leave Kid Mode":
                self.assertGreaterEqual(min(button.extents()[2:]), 64, button.name)
        (game,) = self.app.wait(lambda: self.app.records("hop-games"), "the score")
        self.assertNotIn("player", game)

        self.app.tap("Back to the Maze", self.pen)
        self.app.tap("Hop", self.pen)
        self.app.wait_for(FIELD)
        self.pen.press(self.app.resting_point("Leave Kid Mode"))
        self.app.wait_for("Main Menu")
        self.pen.release()


if __name__ == "__main__":
    main()
