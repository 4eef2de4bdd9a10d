"""TLS 1.3 with a certificate made on the spot. It hides the traffic; the handshake says who is there."""

import os
import secrets
import ssl
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey


class Certified(NamedTuple):
    context: ssl.SSLContext
    #: SHA-256 of the certificate. Keys and passcodes are proved together with it.
    fingerprint: bytes


@cache
def client_context() -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


def server_context() -> Certified:
    key = Ed25519PrivateKey.generate()
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "pacnet")])
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=datetime(2000, 1, 1, tzinfo=UTC),
        not_valid_after=datetime(9999, 12, 31, tzinfo=UTC),
    ).sign(key, None)
    password = secrets.token_hex().encode()
    pem = certificate.public_bytes(serialization.Encoding.PEM) + key.private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.PKCS8,
        serialization.BestAvailableEncryption(password),
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0
    with _as_file(pem) as path:
        context.load_cert_chain(path, password=password)
    return Certified(context, sha256(certificate.public_bytes(serialization.Encoding.DER)).digest())


@contextmanager
def _as_file(data: bytes) -> Iterator[Path]:
    """The ssl module loads keys only from files. One in memory works on a full disk too."""
    descriptors = Path("/proc/self/fd")
    if hasattr(os, "memfd_create") and descriptors.is_dir():
        with os.fdopen(os.memfd_create("certificate"), "wb", buffering=0) as file:
            file.write(data)
            yield descriptors / str(file.fileno())
    else:
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "certificate.pem")).write_bytes(data)
            yield path
