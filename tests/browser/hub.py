"""A real JupyterHub, with its proxy, on loopback."""

import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import psutil

from tests.browser.aged import age
from tests.browser.chromium import watched_page
from tests.browser.servers import PATIENCE, free_ports, private_environment, wait_for
from tools.environment import ROOT

CONFIGURATION = """
from jeux_calcul import configure_hub

configure_hub(c, {school!r}, teachers=["teacher"])

c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args = ["--allow-root"]
c.Spawner.env_keep = ["PATH", "PYTHONPATH"]
c.Spawner.http_timeout = {patience}
"""


@contextmanager
def hub(folder):
    ports, log = free_ports(3), folder / "hub.log"
    values = {"school": str(folder / "school"), "homes": str(folder / "homes" / "{username}")}
    (folder / "jupyterhub_config.py").write_text(
        CONFIGURATION.format(ports=ports, patience=PATIENCE, **values), encoding="utf-8"
    )
    # Node's proxy where `npm ci` has been run, and else the one in Python.
    path = [ROOT / "node_modules" / ".bin", Path(sys.executable).parent, *os.get_exec_path()]
    variables = private_environment(folder) | {"PATH": os.pathsep.join(map(str, path))}
    with log.open("wb") as output:
        command = [sys.executable, "-m", "jupyterhub"]
        process = psutil.Popen(
            command, cwd=folder, env=variables, stdout=output, stderr=subprocess.STDOUT
        )
    try:
        wait_for(lambda: b"is now running" in log.read_bytes() or process.poll(), "the hub")
        assert process.poll() is None, log.read_text(encoding="utf-8")
        yield f"http://127.0.0.1:{ports[0]}", process
    finally:
        with suppress(psutil.NoSuchProcess):
            for member in [*process.children(recursive=True), process]:
                with suppress(psutil.NoSuchProcess):
                    member.kill()
        process.wait()


@contextmanager
def logged_in(browser, address, account, notebook):
    size = {"width": 1280, "height": 900}
    with watched_page(browser, viewport=size, reduced_motion="reduce") as (page, _):
        page.set_default_timeout(PATIENCE * 1000)
        age(page)
        page.goto(f"{address}/hub/login?next=/hub/user-redirect/lab/tree/{notebook}")
        page.fill("[name=username]", account)
        page.click("#login_submit")
        yield SimpleNamespace(page=page)
