"""The manager of one kernel, for the app's server and for JupyterLab."""

from typing import Any

from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager


class OwnGroupKernelManager(ServerKernelManager):
    """Signals the kernel's own process group, and never the server's.

    Ctrl-C can end a new kernel before it has left the server's group. Jupyter then records that
    group as the kernel's, and in killing the kernel would kill the server half-way through its clean-up.
    """

    async def _async_launch_kernel(self, kernel_cmd: list[str], **options: Any) -> None:
        await super()._async_launch_kernel(kernel_cmd, **options)
        if isinstance(self.provisioner, LocalProvisioner):
            self.provisioner.pgid = self.provisioner.pid


# Jupyter's configuration takes the class by name.
KERNEL_MANAGER = f"{__name__}.{OwnGroupKernelManager.__name__}"
