"""Files that are dropped on the Hand-ins tab: what the browser sends, and what the page makes of it."""

from scopa_learn.classroom.tasks.task import Task
from scopa_learn.widgets.assets import PACKAGE, script
from tests.browser.stage import Stage, gathered
from tests.classroom.hand_ins.teacher import TWO_PUZZLES, hand_in, rows
from tests.classroom.tasks.homework import give

DROP = """async ([source, texts]) => {
  const { listenToTransfers } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const dataTransfer = new DataTransfer();
  for (const [name, text] of Object.entries(texts)) dataTransfer.items.add(new File([text], name));
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  return new Promise((send, fail) => {
    listenToTransfers(document.querySelector(".sl-screen"), send, new AbortController().signal);
    if (document.querySelector("textarea").dispatchEvent(drop)) fail("The browser would open the file.");
  });
}"""


def test_dropped_files_are_taken_in_or_named(page, school):
    def visit():
        yield school.teacher("hand-ins")

    def receive(message):
        teacher.deliver(teacher.message(**message))
        yield from (rows(teacher, "latest"), rows(teacher, "files"))

    school.join("Niccolò")
    code = hand_in(school, give(school, Task.pack(TWO_PUZZLES)), "Niccolò").text
    [teacher] = gathered(visit())
    Stage(page).show(teacher.screen.frame["html"])
    files = {"niccolò.txt": code, "shopping.txt": "Eggs"}
    message = page.evaluate(DROP, [script(PACKAGE / "widgets/static/transfer.js"), files])
    [taken], [refused] = gathered(receive(message))
    assert taken.startswith("Niccolò Mine")
    assert refused.startswith("shopping.txt No hand-in was found")
