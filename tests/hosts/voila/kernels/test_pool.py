import asyncio
import functools
import types

import pytest

from scopa_learn.hosts.voila.kernels import pool as pool_module
from scopa_learn.hosts.voila.kernels.pool import KernelPool
from scopa_learn.hosts.voila.sign_in import Visitor

ANNA = Visitor("anna", 1)


class World:
    """Pretend kernels and a pretend clock around a real pool."""

    def __init__(self):
        self.now = 0.0
        self.started, self.alive, self.connected = [], set(), set()
        self.notebook_fails = False
        self.launching = asyncio.Event()
        self.launching.set()
        self.pool = KernelPool(self, spares=2, patience=30)

    async def start_kernel(self, kernel_id):
        self.started.append(kernel_id)
        self.alive.add(kernel_id)
        await self.launching.wait()

    async def run_notebook(self, kernel_id):
        if self.notebook_fails:
            raise RuntimeError
        return []

    async def is_alive(self, kernel_id):
        return kernel_id in self.alive

    def is_connected(self, kernel_id):
        return kernel_id in self.connected

    async def kill_kernel(self, kernel_id):
        assert self.launching.is_set(), "Jupyter cannot end a kernel that it is still launching"
        self.alive.discard(kernel_id)

    async def take(self):
        await self.pool.drop_dead_spares()
        return self.pool.lend(ANNA)

    async def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            await self.pool.tend()
            for _ in range(5):
                await asyncio.sleep(0)


@pytest.fixture
def world(monkeypatch):
    world = World()
    monkeypatch.setattr(pool_module, "time", types.SimpleNamespace(monotonic=lambda: world.now))
    return world


def in_a_loop(test):
    return functools.wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


@in_a_loop
async def test_a_page_and_its_quick_reload_find_kernels_ready_and_a_third_gets_a_new_one(world):
    await world.wait(5)
    kernels = [await world.take() for _ in range(3)]
    assert [kernel.cells.done() for kernel in kernels] == [True, True, False]
    assert len({kernel.id for kernel in kernels}) == 3
    await world.wait(5)
    assert len(world.alive) == 5


@in_a_loop
async def test_no_spare_starts_while_a_page_is_waiting(world):
    world.launching.clear()
    kernel = await world.take()
    await world.wait(100)
    assert world.started == [kernel.id]
    assert world.pool.owner(kernel.id) == ANNA


@in_a_loop
async def test_a_kernel_lasts_as_long_as_its_connection_and_a_little_longer(world):
    kernel = await world.take()
    world.connected.add(kernel.id)
    await world.wait(1000)
    world.connected.clear()
    await world.wait(29)
    assert kernel.id in world.alive
    await world.wait(2)
    assert kernel.id not in world.alive
    assert world.pool.owner(kernel.id) is None


@in_a_loop
async def test_only_a_lent_kernel_can_be_released(world):
    await world.wait(5)
    kernel = await world.take()
    for kernel_id in world.started:
        world.pool.release(kernel_id)
    await world.wait(1)
    assert set(world.started) - world.alive == {kernel.id}


@in_a_loop
async def test_a_dead_spare_is_never_lent(world):
    await world.wait(5)
    world.alive.clear()
    kernel = await world.take()
    await kernel.cells
    assert kernel.id in world.alive


@in_a_loop
async def test_a_failing_notebook_is_tried_again_only_for_a_visitor(world):
    world.notebook_fails = True
    await world.wait(100)
    assert (len(world.started), world.alive) == (1, set())
    world.notebook_fails = False
    await world.take()
    await world.wait(5)
    assert len(world.alive) == 3


@in_a_loop
async def test_closing_ends_a_kernel_that_is_still_being_launched(world):
    world.launching.clear()
    await world.wait(1)
    assert world.alive
    asyncio.get_running_loop().call_later(0.01, world.launching.set)
    await world.pool.close()
    assert not world.alive


@in_a_loop
async def test_a_kernel_waits_for_each_expected_page_and_then_only_a_few_spares(world):
    world.pool = KernelPool(world, spares=2, expected=30)
    await world.wait(5)
    assert not world.pool.is_warm
    await world.wait(40)
    assert world.pool.is_warm
    kernels = [await world.take() for _ in range(30)]
    assert all(kernel.cells.done() for kernel in kernels)
    world.connected.update(kernel.id for kernel in kernels)
    await world.wait(100)
    assert len(world.alive) == 32
