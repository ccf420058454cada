"""The addresses that release 3eddafe gave out still answer."""

import json
import sys
from urllib.parse import unquote, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from tests.browser.served import Device, served
from tests.browser.servers import PATIENCE, serving
from tests.promises.release import SAMPLE, class_in


def test_the_class_server_has_its_routes(tmp_path):
    with served(class_in(tmp_path)) as server:
        pupil, teacher = Device(server), Device(server)
        assert pupil.request("/")[0] == 200
        pupil.enter().load("/")
        token = server.teacher_url.partition("?token=")[2]
        assert teacher.request(f"/enseignant?token={token}")[0] == 302
        teacher.load("/enseignant")
        assert teacher.request(f"/jeux-calcul/pulse/teacher/{teacher.kernel}")[0] == 200
        paths = [
            f"/api/kernels/{pupil.kernel}",
            f"/jeux-calcul/pulse/pupil/{pupil.kernel}",
            "/jeux-calcul/watchdog.js",
            "/jeux-calcul/sumo-red.svg",
            "/voila/static/voila.js",
            "/voila/templates/jeux-calcul/static/voila.js",
            "/voila/labextensions/anywidget/package.json",
        ]
        assert {path: pupil.request(path)[0] for path in paths} == dict.fromkeys(paths, 200)
        assert pupil.connect().views
        assert pupil.request(f"/voila/api/shutdown/{pupil.kernel}", "POST")[0] == 200


def test_a_binder_link_makes_the_same_assignment_with_the_same_settings(tmp_path):
    (root := tmp_path / "binder" / "classe").mkdir(parents=True)
    route = unquote((SAMPLE / "link.txt").read_text().strip().partition("?urlpath=")[2])
    assert route.startswith("jeux-calcul/open/")
    command = [
        *(sys.executable, "-m", "jupyter_server", "--allow-root", "--ip=127.0.0.1", "--port=0"),
        "--ServerApp.jpserver_extensions=jeux_calcul.hosts.binder_route=True",
    ]
    with serving(tmp_path / "home", command, cwd=root.parent) as server:
        opener = build_opener(ProxyHandler({}))
        opener.process_response.clear()  # so that the redirection is seen, and not followed
        request = Request(server.url + route, headers={"Authorization": f"token {server.token}"})
        with opener.open(request, timeout=PATIENCE) as response:
            opened = urlsplit(response.headers["Location"]).path
    assert opened == "/voila/render/classe/devoirs/Devoir%201.ipynb"

    def read(folder, pattern, *names):
        (path,) = folder.glob(pattern)
        document = json.loads(path.read_text(encoding="utf-8"))
        return [document[name] for name in names]

    for part in (("devoirs/*.json", "id", "seconds", "pools"), ("classe.json", "settings")):
        assert read(root, *part) == read(SAMPLE / "classe", *part)
