"""A GitHub on loopback. What it sends and receives is held to the models that githubkit generates
from GitHub's own API description."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlparse

from githubkit_schemas.latest import models

PAGE = 2
BODIES = {
    "check-runs": models.ReposOwnerRepoCheckRunsPostBodyOneof0,
    "statuses": models.ReposOwnerRepoStatusesShaPostBody,
    "comments": models.ReposOwnerRepoCommitsCommitShaCommentsPostBody,
}


def user(login):
    fields = models.SimpleUser.model_fields
    required = {name: "" for name in fields if fields[name].is_required()}
    return required | {"login": login, "id": 1, "site_admin": False}


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.activity, self.posted, self.requests = {}, [], []
        self.mishaps = []  # (part of a path, status, headers, body), each used once
        threading.Thread(target=self.serve_forever, args=[0.01]).start()

    def record(self, repository, branch, commit, at, pusher, kind="push"):
        item = {"id": 1, "node_id": "", "before": "0" * 40, "after": commit, "timestamp": at}
        item |= {
            "ref": f"refs/heads/{branch}",
            "activity_type": kind,
            "actor": pusher and user(pusher),
        }
        models.Activity.model_validate(item)
        self.activity.setdefault(repository, []).insert(0, item)


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def reply(self, status, headers, body):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body.encode())

    def answer(self):
        github, url = self.server, urlparse(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = f"{self.command} {self.path}"
        github.requests.append(request)
        token = self.headers.get("Authorization", "").split(" ")[-1]
        if not token.startswith("gh"):
            return self.reply(401, {}, "{}")
        for mishap in [each for each in github.mishaps if re.search(each[0], request)][:1]:
            github.mishaps.remove(mishap)
            return self.reply(*mishap[1:])

        repository = url.path.split("/")[3]
        [kind] = re.findall("activity|check-runs|statuses|comments", url.path)
        if self.command == "POST":
            if kind == "check-runs" and not token.startswith("ghs_"):
                return self.reply(403, {}, '{"message": "You must authenticate via a GitHub App."}')
            BODIES[kind].model_validate_json(body)
            github.posted.append(json.loads(body) | {"kind": kind, "path": url.path})
            return self.reply(201, {}, "{}")

        comments = [each for each in github.posted if each["path"] == url.path]
        items = github.activity.get(repository, []) if kind == "activity" else comments
        start = int(parse_qs(url.query).get("after", [0])[0])
        link = {"Link": f'<{github.url}{url.path}?after={start + PAGE}>; rel="next"'}
        more = link if start + PAGE < len(items) else {}
        return self.reply(200, more, json.dumps(items[start : start + PAGE]))

    do_GET = do_POST = answer
