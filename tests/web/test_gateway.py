"""What Django is given of a request that came through the real server."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from django.core.handlers.wsgi import WSGIRequest

from sirag.web.hosting.gateway import Gateway


def passed_on(query=b"", headers=()):
    requests = []

    def application(environ, start_response):
        requests.append(WSGIRequest(environ))
        start_response("200 OK", [])
        return []

    async def receive():
        return {"type": "http.request"}

    scope = {"type": "http", "http_version": "1.1", "method": "GET", "path": "/"}
    scope |= {"raw_path": b"/", "query_string": query, "headers": headers, "scheme": "http"}
    scope |= {"server": ("127.0.0.1", 8000), "client": ("127.0.0.1", 50000)}
    # Playwright may have an event loop running in this thread.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, Gateway(application)(scope, receive, asyncio.Queue().put)).result()
    return requests[0]


def test_a_query_means_the_same_with_its_diacritics_escaped_or_not():
    query = "a=țară+mea&b=%C8%9Bar%C4%83+mea".encode()
    assert passed_on(query).GET.dict() == {"a": "țară mea", "b": "țară mea"}


def test_a_visitor_cannot_add_to_the_address_that_our_proxy_saw():
    headers = [(b"x-forwarded-for", b"192.0.2.1"), (b"x_forwarded_for", b"192.0.2.2")]
    assert passed_on(headers=headers).headers["X-Forwarded-For"] == "192.0.2.1"
