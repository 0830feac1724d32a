"""Games played over HTTP."""

from tests.samples import MESSAGES, STRING


class Remote:
    def __init__(self, server):
        _, started = server.call("/api/games", {"a": "Ana", "b": "Bogdan", "string": STRING})
        self.path, self.tokens = f"/api/games/{started['id']}", started["tokens"]
        self.snapshot = f"/g/{started['tokens']['A']}/snapshot"

    def move(self, server, version, message=None):
        body = {"message": message or MESSAGES[version], "version": version, "insist": True}
        return server.call(f"{self.path}/moves", body, self.tokens["AB"[version % 2]])

    def messages(self, server):
        return [
            turn["message"] for turn in server.call(self.path, token=self.tokens["A"])[1]["turns"]
        ]
