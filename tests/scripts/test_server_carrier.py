"""`carriers/server.js` in Node, with a real server at the other end of a bad line."""

from tests.scripts.test_in_node import HERE, node


def test_the_carrier_and_the_server_agree(live_server):
    node(HERE / "server_carrier.js", SITE=live_server.url)
