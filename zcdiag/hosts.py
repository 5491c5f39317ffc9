"""Tells a host on the user's own machine or network from one on the public internet."""

import ipaddress

# Domains that public DNS does not serve, or that it points at private addresses.
_PRIVATE_DOMAINS = """
    local localhost localdomain lan internal intranet private corp home home.arpa ts.net
    fritz.box speedport.ip svc consul docker localtest.me lvh.me
"""
_PRIVATE_SUFFIXES = tuple(f".{domain}" for domain in _PRIVATE_DOMAINS.split())
# These resolve a name such as `10.0.0.5.nip.io` to the address that it spells.
_ADDRESS_SPELLING_SUFFIXES = (".nip.io", ".sslip.io")


def is_private_host(host: str) -> bool:
    """Whether a name or address is loopback, link-local or on a private network. No lookup is made."""
    name = host.lower().strip("[]").rstrip(".")
    if name.endswith(_ADDRESS_SPELLING_SUFFIXES):
        octets = name.replace("-", ".").split(".")[-6:-2]
        return is_private_host(".".join(octets))
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        # No public domain starts with a digit, but short forms of an address do: `127.1`, `0x7f.0x1`.
        _, dot, top_level = name.rpartition(".")
        return not dot or top_level[:1].isdigit() or f".{name}".endswith(_PRIVATE_SUFFIXES)
    return not (getattr(address, "ipv4_mapped", None) or address).is_global
