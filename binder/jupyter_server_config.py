"""Shows the app through Voilà's server extension, in its own template. Other notebooks keep the usual one."""

from nbformat.v4 import new_code_cell

from scopa_learn.i18n import in_every_language

APP = "/voila/render/notebooks/app.ipynb"
# There is no pool here, so each kernel loads the search itself, ahead of the first hint.
WARM_UP = "from scopa_learn.coach.service.client import Coach; Coach().warm_up()"


def before_launch(handler, notebook, cwd):
    handler.xsrf_token  # noqa: B018 (reading it sets the cookie that a closing tab needs to end its kernel)
    if handler.request.path.endswith(APP):
        notebook.metadata["voila"] = {"template": "scopa-learn"}
        notebook.cells.append(new_code_cell(WARM_UP))


c = get_config()  # noqa: F821
c.ServerApp.default_url = c.LabApp.default_url = APP
c.VoilaConfiguration.prelaunch_hook = before_launch
c.VoilaConfiguration.resources = {"gettext": in_every_language}
# Frees a kernel whose tab closed without a word. mybinder.org's own settings, which this file overrides,
# would cull a connected one too, while its learner reads.
c.MappingKernelManager.cull_connected = False
c.MappingKernelManager.cull_idle_timeout = 120
c.MappingKernelManager.cull_interval = 60
