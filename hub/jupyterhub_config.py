"""Your school's settings. docs/hosting.md explains each."""

c = get_config()  # noqa: F821
load_subconfig("scopa_learn_config.py")  # noqa: F821

# What pupils type. Your web server holds the certificate, and passes requests on to `bind_url`.
c.JupyterHub.public_url = "https://scopa.school.example/"
c.JupyterHub.bind_url = "http://127.0.0.1:8000/"

# How people sign in: name your school's authenticator and add its settings. Until then, nobody can.
c.JupyterHub.authenticator_class = "null"
c.Authenticator.allow_all = True

# Everyone who is not in this group is a pupil. A change counts from the hub's next start.
c.JupyterHub.load_groups = {"teachers": {"users": []}}
c.Authenticator.admin_users = set()

# As many as the machine's memory and PostgreSQL's max_connections allow.
c.JupyterHub.active_server_limit = 80
