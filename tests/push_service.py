"""A push service on loopback, with the phones behind it. It shares no code with the sender."""

import json
import os
import re
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def decoded(text):
    return urlsafe_b64decode(text + "==")


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


def public_bytes(key):
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def opened(body, key, secret):
    """RFC 8291."""
    salt, theirs, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
    info = b"WebPush: info\0" + public_bytes(key) + theirs
    shared = HKDF(SHA256(), 32, secret, info).derive(key.exchange(ec.ECDH(), point(theirs)))
    cipher = AESGCM(HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(shared))
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(shared)
    return cipher.decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")


def is_signed_by(server_key, authorization):
    """RFC 8292."""
    signed, signature, key = re.fullmatch(r"vapid t=(.+)\.(.+), k=(.+)", authorization).groups()
    halves = (int.from_bytes(half) for half in (decoded(signature)[:32], decoded(signature)[32:]))
    try:
        point(decoded(server_key)).verify(
            encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256())
        )
    except InvalidSignature:
        return False
    claims = json.loads(decoded(signed.split(".")[1]))
    return (
        key == server_key
        and claims["aud"] == "http://127.0.0.1"
        and claims["sub"].startswith("mailto:")
        and 0 < claims["exp"] - time.time() <= 24 * 3600
    )


class Subscription:
    """`answer` is the status that the service gives for it, or "hang"."""

    def __init__(self, address, server_key):
        self.server_key, self.answer, self.headers = server_key, 201, {}
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        keys = {"p256dh": encoded(public_bytes(self.key)), "auth": encoded(self.secret)}
        self.fields = {"endpoint": address, **keys}
        self.notices = []

    @property
    def said(self):
        return [notice["body"] for notice in self.notices]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.calls.append(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        phone = self.server.subscriptions[self.path]
        if phone.answer == "hang":
            self.server.is_closing.wait(30)
            return
        is_ours = is_signed_by(phone.server_key, self.headers["Authorization"])
        if is_ours and phone.answer == 201 and self.headers["Content-Encoding"] == "aes128gcm":
            outside = {name: self.headers[name] for name in ("TTL", "Topic", "Authorization")}
            phone.notices.append(json.loads(opened(body, phone.key, phone.secret)) | outside)
        self.send_response(phone.answer if is_ours else 403)
        for header in phone.headers.items():
            self.send_header(*header)
        self.end_headers()

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_line):
        pass


class PushService(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.calls, self.subscriptions, self.is_closing = [], {}, threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def subscribe(self, server_key):
        path = f"/push/{len(self.subscriptions)}?token=a%2Fb"
        self.subscriptions[path] = Subscription(self.origin + path, server_key)
        return self.subscriptions[path]

    def stop(self):
        self.is_closing.set()
        self.shutdown()
        self.server_close()
