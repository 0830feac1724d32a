"""A phone that talks to the server as `browser/carriers/server.js` does, with its own cookies."""

from django.test import Client

from sirag.web.games.days import number_of
from sirag.web.links import new_token

VENIT = {"position": "H4", "word": "VENIT"}
TIV = {"position": "G5", "word": "TIV"}
PASS = {"position": "", "word": ""}
_JSON = {"Accept": "application/json"}


def period(first, last):
    return {"first": number_of(first), "last": number_of(last)}


def path_of(address):
    return address[address.index("/g/") :]


class Phone:
    def __init__(self, client=None):
        self.client, self.key = client or Client(enforce_csrf_checks=True), new_token()

    def post(self, address, **body):
        return self.client.post(address, body, "application/json", headers=_JSON)

    def open(self, address):
        """The arrival, or a sentence in `detail`."""
        return self.client.get(path_of(address) + "open", headers=_JSON).json()

    def see(self, address):
        return self.client.get(address + "snapshot", headers=_JSON).json()["snapshot"]

    def send(self, address, kind, **facts):
        """About the game and the request as they are now, unless `facts` name others."""
        seen = self.see(address)
        about = {"version": seen["version"], "request": (seen["request"] or {}).get("id")}
        return self.post(address + "command", kind=kind, **about | facts)

    def do(self, address, kind, **facts):
        """The snapshot after a command that must work."""
        answer = self.send(address, kind, **facts)
        assert answer.status_code == 200, answer.json()["detail"]
        return answer.json()["snapshot"]

    def refusal(self, address, kind, **facts):
        answer = self.send(address, kind, **facts)
        assert answer.status_code == 409
        return answer.json()["detail"]

    def start(self, name="Ana", partner="", me="B", **facts):
        names = {"A": partner, "B": partner} | {me: name}
        return self.post("/app/start", names=names, me=me, **facts).json()["snapshot"]

    def join(self, invitation, name):
        return self.post(path_of(invitation) + "join", name=name, key=self.key).json()

    def reclaim(self, invitation):
        return self.post(path_of(invitation) + "reclaim", key=self.key).json()

    def games(self, held=(), forgotten=()):
        """`held` are the snapshots that the phone has, and `forgotten` are addresses."""
        stamps = {_token(one["id"]): one["stamp"] for one in held}
        return self.post("/app/games", held=stamps, forgotten=list(map(_token, forgotten))).json()

    def notices(self, address, **request):
        return self.client.get(address + "notices", **request).json()

    def ask_for_mail(self, address, email):
        return self.post(address + "email", email=email)

    def personal(self, entry):
        return self.client.get(entry.get_absolute_url() + "games", headers=_JSON).json()

    def send_photo(self, address, picture):
        kind = "application/octet-stream"
        return self.client.post(address + "sheets/read", picture, kind, headers=_JSON)

    def hand_in(self, address, *scores, **facts):
        return self.post(address + "sheets/hand-in", scores=scores, **facts)

    def receipts(self, address):
        return self.client.get(address + "sheets").json()["receipts"]

    def listed(self):
        return [snapshot["id"] for snapshot in self.games()["snapshots"]]


def _token(address):
    return address.split("/")[2]
