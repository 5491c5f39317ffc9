"""Certificates as people make them, and whether a real ZeroClaw accepts each."""

import datetime
import ipaddress
import ssl
from dataclasses import dataclass, field

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

CA, NOT_CA = x509.BasicConstraints(True, None), x509.BasicConstraints(False, None)
HERE = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
ELSEWHERE = x509.SubjectAlternativeName([x509.DNSName("elsewhere.invalid")])
SIGNS_ONLY = x509.KeyUsage(True, *[False] * 8)
FOR_CLIENTS = x509.ExtendedKeyUsage([x509.ExtendedKeyUsageOID.CLIENT_AUTH])
ROOT, SERVER = {"extensions": [CA]}, {"extensions": [HERE]}


@dataclass
class Case:
    zeroclaw_accepts: bool
    # From the root down. The server sends all but the root, unless that is its own.
    chain: list
    # The places in `chain` of those in `tls_ca_cert_path`.
    trusted: list = field(default_factory=lambda: [0])
    host: str = "127.0.0.1"
    probe_can_tell: bool = True


CERTIFICATES = {
    "from a CA": Case(True, [ROOT, SERVER]),
    "self-signed": Case(True, [{"extensions": [HERE, NOT_CA]}]),
    "self-signed with no constraints": Case(True, [SERVER]),
    "as openssl req -x509 makes it": Case(False, [{"extensions": [HERE, CA]}]),
    "a CA that may only sign": Case(False, [{"extensions": [HERE, CA, SIGNS_ONLY]}]),
    "a CA from a CA": Case(False, [ROOT, {"extensions": [HERE, CA]}]),
    "through an intermediate": Case(True, [ROOT, ROOT, SERVER]),
    "only the intermediate trusted": Case(True, [ROOT, ROOT, SERVER], [1]),
    "only the server's trusted": Case(False, [ROOT, SERVER], [1]),
    "the whole chain trusted": Case(True, [ROOT, SERVER], [1, 0]),
    "another name": Case(False, [ROOT, {"extensions": [ELSEWHERE]}]),
    "a common name alone": Case(
        False, [ROOT, {"extensions": [NOT_CA], "name": "localhost"}], host="localhost"
    ),
    "expired": Case(False, [ROOT, {**SERVER, "days": -1}]),
    "for clients": Case(False, [ROOT, {"extensions": [HERE, FOR_CLIENTS]}], probe_can_tell=False),
    "a root not marked as a CA": Case(True, [{"extensions": [NOT_CA]}, SERVER], probe_can_tell=False),
    "an expired root": Case(True, [{**ROOT, "days": -1}, SERVER]),
    "an expired intermediate": Case(False, [ROOT, {**ROOT, "days": -1}, SERVER]),
}


def _issue(issuer, extensions, name, days=1):
    key, subject = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string(f"CN={name}")
    signer, signers_name = issuer or (key, subject)
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    builder = x509.CertificateBuilder(
        signers_name, subject, key.public_key(), 1, now - 2 * day, now + days * day
    )
    for extension in extensions:
        builder = builder.add_extension(extension, critical=extension is CA)
    return (key, subject), builder.sign(signer, hashes.SHA256()).public_bytes(serialization.Encoding.PEM)


def server_for(name, folder):
    """A server's context, and the file for `tls_ca_cert_path`."""
    case, holder, pems = CERTIFICATES[name], None, []
    for place, link in enumerate(case.chain):
        holder, pem = _issue(holder, **{"name": f"test {place}", **link})
        pems.append(pem)
    key = holder[0].private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    (folder / "server.pem").write_bytes(key + b"".join(reversed(pems[1:] or pems)))
    (folder / "trusted.pem").write_bytes(b"".join(pems[place] for place in case.trusted))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "server.pem")
    return context, str(folder / "trusted.pem")
