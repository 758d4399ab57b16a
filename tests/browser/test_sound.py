"""The sounds, rendered offline, and the Italian voice, with stand-ins for a device's voices."""

import pytest
from playwright.sync_api import expect

from scopa_learn.widgets.assets import PACKAGE, script
from tests.browser.learner import button

RENDER = """async source => {
  const { SOUNDS } = await import(`data:text/javascript,${encodeURIComponent(source)}`), found = {};
  for (const [name, play] of Object.entries(SOUNDS)) {
    const context = new OfflineAudioContext(1, 2 * 44100, 44100);
    play(context, 0);
    const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
    found[name] = [levels.reduce((a, b) => Math.max(a, b)), levels.findLastIndex((x) => x > 0.001) / 44100];
  }
  return found;
}"""
DEVICE = """
window.voices = [{ lang: "it-IT", localService: false }, { lang: "en-GB", localService: true }];
window.said = [];
window.notes = 0;
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({ text, voice }) => said.push([text, voice.name]);
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) { notes += 1; start.call(this, at); };
"""


def test_each_sound_is_quiet_and_short(page):
    found = page.evaluate(RENDER, script(PACKAGE / "widgets/static/sound.js"))
    assert found.keys() == {"deal", "capture", "scopa"}
    for peak, seconds in found.values():
        assert 0.02 < peak < 0.2
        assert 0.1 < seconds < 1


@pytest.fixture
def device(page):
    page.add_init_script(DEVICE)
    return page


def test_a_capture_is_heard_and_only_a_local_voice_speaks(server, device):
    device.goto(server.url)
    device.get_by_role("link", name="I'm new to it").click()
    button(device, "5 of coins").click()
    button(device, "5 of cups").click()
    device.wait_for_function("() => notes === 1")

    device.evaluate("location.hash = 'learn/the-cards'")
    expect(device.locator("[data-say]")).to_have_count(4)
    expect(device.locator("[data-say]:visible")).to_have_count(0)
    device.evaluate("""() => {
      voices.push({ name: "Alice", lang: "it_IT", localService: true });
      speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    }""")
    button(device, "Hear it in Italian: 3 di denari").click()
    assert device.evaluate("said") == [["3 di denari", "Alice"]]
