"""nginx and Caddy, run with the configurations that the manual shows. Only the ports and the site's name differ."""

import os
import re
from pathlib import Path

from tests.support.processes import Process, listens

MANUAL = (Path(__file__).parents[3] / "docs/operators/proxies.md").read_text()
NGINX_TEMPORARY = "".join(f"{it}_temp_path .; " for it in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))


def documented(language, *, under_path, socket_port):
    at_root, at_path, for_sockets = re.findall(rf"```{language} [^\n]*\n(.*?)```", MANUAL, re.DOTALL)
    text = at_path if under_path else at_root
    return re.sub("(?=reverse_proxy|proxy_pass)", lambda _: for_sockets, text, count=1) if socket_port else text


def nginx(folder, port, text, *, rewrite_host):
    if rewrite_host:  # as nginx does unless it is told otherwise
        text = text.replace("Host $http_host", "Host $proxy_host")
    http = f"access_log off; {NGINX_TEMPORARY} server {{ listen 127.0.0.1:{port}; {text} }}"
    (folder / "nginx.conf").write_text(f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ {http} }}")
    return ["nginx", "-p", str(folder), "-c", "nginx.conf", "-e", "stderr"]


def caddy(folder, port, text, *, rewrite_host):
    if rewrite_host:
        rewrite = "{\nheader_up Host {upstream_hostport}\nheader_up -X-Forwarded-Host\n"
        text = re.sub(r"(:\d+)( \{)?\n", lambda it: f"{it[1]} {rewrite}" + ("" if it[2] else "}\n"), text)
    site = text.replace("example.org {", f"http://:{port} {{\nbind 127.0.0.1")
    (folder / "Caddyfile").write_text("{\nadmin off\n}\n" + site)
    return ["caddy", "run", "--config", "Caddyfile"]


class Proxy(Process):
    def __init__(self, name, folder, port, server, *, path="", socket_port=None, rewrite_host=False):
        self.port, self.url = port, f"http://127.0.0.1:{port}{path}"
        language, configure = {"nginx": ("nginx", nginx), "caddy": ("caddyfile", caddy)}[name]
        text = documented(language, under_path=bool(path), socket_port=socket_port)
        text = text.replace(":8080", f":{server.port}").replace(":8081", f":{socket_port}")
        homes = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        command = configure(folder, port, text, rewrite_host=rewrite_host)
        super().__init__(command, folder / f"{name}.log", os.environ | homes)

    def start(self):
        return super().start().wait_until(lambda: listens(self.port), "the proxy")
