"""Accepts the certificates that ZeroClaw's rustls does, on any Python and with no other library."""

import os
import re
import ssl
import time
from contextlib import suppress
from pathlib import Path

import httpx

from zcdiag.causes.catalogue import Cause
from zcdiag.probe.results import NotSentError, Obstacle
from zcdiag.zeroclaw.config.families import Wire
from zcdiag.zeroclaw.config.profiles import Profile

# The basicConstraints extension with CA:TRUE. DER has one way to write it.
_IS_A_CA = re.compile(rb"\x06\x03\x55\x1d\x13(?:\x01\x01\xff)?\x04.\x30.\x01\x01\xff", re.DOTALL)
_RUSTLS_CIPHERS = "@SECLEVEL=2:ECDHE+AESGCM:ECDHE+CHACHA20"
# rustls ignores a root's dates. So OpenSSL checks no dates, and `do_handshake` checks the other certificates.
_NO_CHECK_TIME = ssl.VerifyFlags(0x200000)
# Only OpenSSL checks that a root is marked as a CA and what a key is for, so rustls may accept these.
_OPENSSL_ALONE = re.compile(r"invalid CA certificate|key usage does not include|certificate purpose")


class _RustlsConnection(ssl.SSLObject):
    def do_handshake(self) -> None:
        """Fails, before any request is sent, on what OpenSSL lets through."""
        super().do_handshake()
        if _IS_A_CA.search(self.getpeercert(binary_form=True) or b""):
            raise _refusal("the server's certificate is a CA's (CaUsedAsEndEntity)")
        names = self.getpeercert() or {}
        # Public from Python 3.13.
        chain = self._sslobj.get_verified_chain()  # type: ignore[attr-defined]
        if len(chain) == 1 and names.get("issuer") != names.get("subject"):
            raise _refusal("the server's certificate is trusted, but its issuer is not (UnknownIssuer)")
        for dates in (certificate.get_info() for certificate in chain[:-1] or chain):
            since, until = (ssl.cert_time_to_seconds(dates[key]) for key in ("notBefore", "notAfter"))
            if not since <= time.time() <= until:
                raise _refusal("certificate has expired, or is not yet valid")


def _refusal(reason: str) -> ssl.SSLError:
    return ssl.SSLCertVerificationError(ssl.SSL_ERROR_SSL, f"certificate verify failed: {reason}")


def rustls_may_accept(failure: str) -> bool:
    return bool(_OPENSSL_ALONE.search(failure))


def trust_for(profile: Profile, scheme: str) -> ssl.SSLContext:
    """Build a TLS context that trusts the bundled roots, the system's roots, and the profile's own CA."""
    if scheme != "https":
        return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context = httpx.create_ssl_context(trust_env=False)
    context.sslobject_class = _RustlsConnection
    context.hostname_checks_common_name = False
    # Set whole, since Python 3.13 adds checks that rustls does not make.
    context.verify_flags = ssl.VERIFY_X509_TRUSTED_FIRST | ssl.VERIFY_X509_PARTIAL_CHAIN | _NO_CHECK_TIME
    context.set_ciphers(_RUSTLS_CIPHERS)
    _load_system_roots(context)
    certificate = profile.settings.get("tls_ca_cert_path")
    if certificate and profile.wire is Wire.CHAT and profile.kind != "openrouter":
        try:
            context.load_verify_locations(certificate)
        except (OSError, ValueError):
            key = ".".join((*profile.path, "tls_ca_cert_path"))
            raise NotSentError(Obstacle.UNUSABLE_SETTING, Cause.CONFIG, key=key) from None
    return context


def _load_system_roots(context: ssl.SSLContext) -> None:
    """Load the system's roots, or instead every file that SSL_CERT_FILE and SSL_CERT_DIR name."""
    file, folders = os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR", "")
    if not file and not folders:
        context.load_default_certs()
    inside = (path for folder in folders.split(os.pathsep) if folder for path in Path(folder).glob("*"))
    for path in filter(None, (file, *inside)):
        with suppress(OSError):
            context.load_verify_locations(path)
