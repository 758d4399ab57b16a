"""Who gets a kernel, and who may ask about it, over HTTP."""

from concurrent.futures import ThreadPoolExecutor


def test_a_kernel_is_known_only_to_the_browser_that_it_was_lent_to(gate):
    anna, other_device = gate.pupil("Anna"), gate.browser()
    other_device.post("/join", code=gate.store.pupils.of(gate.group.id)[0].code)
    kernel_id = anna.kernel()
    for other in (gate.browser(), gate.pupil("Luca"), gate.teacher(), other_device):
        assert other.get(f"/api/kernels/{kernel_id}").status_code == 404
        other.post(f"/voila/api/shutdown/{kernel_id}")
    assert anna.get(f"/api/kernels/{kernel_id}").status_code == 200
    assert [kernel.id for kernel, _owner in gate.pool.in_use()] == [kernel_id]


def test_after_signing_out_a_kernel_can_be_given_back_and_nothing_more(gate):
    anna = gate.pupil("Anna")
    kernel_id = anna.kernel()
    gate.store.sessions.end(gate.told[kernel_id])
    assert anna.get(f"/api/kernels/{kernel_id}").status_code == 404
    anna.post(f"/voila/api/shutdown/{kernel_id}")
    assert not gate.pool.in_use()


def test_a_pupil_has_three_pages_on_all_devices_together(gate):
    phone, laptop = gate.pupil("Anna"), gate.browser()
    laptop.post("/join", code=gate.store.pupils.of(gate.group.id)[0].code)
    first, *_others = phone.kernel(), phone.kernel(), laptop.kernel()
    assert "Close one" in laptop.get("/").text
    assert gate.pupil("Luca").kernel()
    phone.post(f"/voila/api/shutdown/{first}")
    assert laptop.kernel()


def test_a_page_that_has_gone_silent_makes_way_for_its_owners_next(gate):
    anna, luca = gate.pupil("Anna"), gate.pupil("Luca")
    lucas = luca.kernel()
    assert all(anna.kernel() for _ in range(3))
    for kernel, _owner in gate.pool.in_use():
        kernel.last_seen -= 10
    newest = anna.kernel()
    assert {kernel.id for kernel, _owner in gate.pool.in_use()} == {lucas, newest}


def test_a_full_class_is_told_so_and_the_teacher_still_gets_in(gate):
    pupils = [gate.pupil(f"Pupil {number}") for number in range(12)]
    with ThreadPoolExecutor(len(pupils)) as together:
        pages = list(together.map(lambda pupil: pupil.get("/"), pupils))
    assert sorted(page.status_code for page in pages) == [200] * 5 + [503] * 7
    assert all("The class is full" in page.text for page in pages if not page.ok)
    teacher = gate.teacher()
    assert [bool(teacher.kernel()) for _ in range(7)] == [True] * 6 + [False]


def test_the_page_of_a_removed_pupil_gives_up_its_place(gate):
    assert all(gate.pupil(name).kernel() for name in "ABCDE")
    late = gate.pupil("F")
    assert not late.kernel()
    gate.store.pupils.remove(gate.group.id, gate.store.pupils.of(gate.group.id)[0].id)
    assert late.kernel()


def test_reloading_without_end_is_slowed_for_that_pupil_alone(gate):
    anna = gate.pupil("Anna")
    assert all(gate.who(anna) for _ in range(20))
    assert anna.get("/").status_code == 429
    assert gate.who(gate.pupil("Luca")) == "Luca"
