"""The transport of docs/client-writers/protocol.md at its simplest: UDP, no password, and no change of address."""

import secrets
import socket
import struct
import time
from collections.abc import Iterator

from nacl import bindings as sodium
from nacl.exceptions import CryptoError
from nacl.signing import SigningKey, VerifyKey

from proto.transport_pb2 import ClientHello, Login, OpenMessage, SealedPacket

PROTOCOL_VERSION = 1
SILENCE_LIMIT = 10


class Connection:
    def __init__(self, host: str, port: int, identity: SigningKey) -> None:
        family, kind, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_DGRAM)[0]
        self.socket = socket.socket(family, kind)
        self.socket.connect(address)
        self.nonce = secrets.randbits(64)
        self.simulation_version = 0

        public, secret = sodium.crypto_kx_keypair()
        hello = ClientHello(ephemeral_key=public)
        while not (reply := self.exchange(hello)).HasField("server_hello"):
            # This client never runs the simulation, so any version will do.
            hello.cookie, self.simulation_version = reply.cookie_reply.cookie, reply.simulation_version
        server = reply.server_hello
        self.id = server.connection_id
        transcript = (struct.pack(">IIH", PROTOCOL_VERSION, self.simulation_version, self.id)
                      + public + server.ephemeral_key + server.identity)
        VerifyKey(server.identity).verify(b"gobblenet server" + transcript, server.signature)
        self.receive_key, self.send_key = sodium.crypto_kx_client_session_keys(public, secret, server.ephemeral_key)
        signature = identity.sign(b"gobblenet client" + transcript).signature

        self.unacknowledged = [Login(identity=bytes(identity.verify_key), signature=signature).SerializeToString()]
        self.own_fragment = self.next_fragment = 0  # The numbers of the first unacknowledged, and of the next to come.
        self.fragments: dict[int, SealedPacket.Fragment] = {}  # Those that came early.
        self.partial_message = b""
        self.sent_counter = self.newest_counter = 0
        self.opened: set[int] = set()
        self.heard_at = time.monotonic()

    def exchange(self, hello: ClientHello) -> OpenMessage:
        request = OpenMessage(nonce=self.nonce, protocol_version=PROTOCOL_VERSION, padding=bytes(200),
                              simulation_version=self.simulation_version, client_hello=hello)
        for _ in range(4 * SILENCE_LIMIT):
            self.socket.send(b"GOBN" + request.SerializeToString())
            datagram = self.read(timeout=0.25)
            reply: OpenMessage = OpenMessage.FromString(datagram[4:] if datagram.startswith(b"GOBN") else b"")
            if reply.nonce == self.nonce:
                if reply.protocol_version != PROTOCOL_VERSION:
                    raise ConnectionError(f"The server has protocol {reply.protocol_version}, not {PROTOCOL_VERSION}.")
                return reply
        raise ConnectionError("The server does not answer.")

    def read(self, timeout: float) -> bytes:
        self.socket.settimeout(timeout)
        try:
            return self.socket.recv(1200)
        except TimeoutError:
            return b""

    def queue(self, message: bytes) -> None:
        """It must fit in one fragment."""
        self.unacknowledged.append(message)

    def send(self, payload: bytes = b"", farewell: SealedPacket.Farewell | None = None) -> None:
        """Every packet acknowledges, reports, and repeats the oldest message that the server may lack."""
        packet = SealedPacket(payload=payload, farewell=farewell, next_fragment=self.next_fragment,
                              echo_counter=self.newest_counter,
                              echo_delay_us=int((time.monotonic() - self.heard_at) * 1e6))
        if self.unacknowledged:
            packet.fragments.add(number=self.own_fragment, data=self.unacknowledged[0])
        self.sent_counter += 1
        header = struct.pack(">HH", 0x8000 | self.sent_counter & 0x7FFF, self.id)
        self.socket.send(header + sodium.crypto_aead_chacha20poly1305_ietf_encrypt(
            packet.SerializeToString(), header, self.sent_counter.to_bytes(12, "big"), self.send_key))

    def receive(self) -> tuple[list[bytes], bytes]:
        """The messages that the next packet completes, and its payload. It waits 0.1 s at most."""
        datagram = self.read(timeout=0.1)
        if time.monotonic() - self.heard_at > SILENCE_LIMIT:
            raise ConnectionError("The server has fallen silent.")
        header, lowest = datagram[:2], max(self.newest_counter - 63, 0)
        counter = lowest + (int.from_bytes(header, "big") - lowest) % 0x8000
        if len(datagram) < 18 or counter in self.opened:
            return [], b""
        try:
            packet = SealedPacket.FromString(sodium.crypto_aead_chacha20poly1305_ietf_decrypt(
                datagram[2:], header, counter.to_bytes(12, "big"), self.receive_key))
        except CryptoError:
            return [], b""
        self.opened = {counter, *(earlier for earlier in self.opened if earlier >= lowest)}
        if counter > self.newest_counter:
            self.newest_counter, self.heard_at = counter, time.monotonic()
        if packet.HasField("farewell"):
            raise ConnectionError(packet.farewell.text.decode())
        if packet.next_fragment > self.own_fragment:
            self.own_fragment += 1
            del self.unacknowledged[0]
        return list(self.join_fragments(packet)), packet.payload if counter == self.newest_counter else b""

    def join_fragments(self, packet: SealedPacket) -> Iterator[bytes]:
        self.fragments |= {each.number: each for each in packet.fragments if each.number >= self.next_fragment}
        while fragment := self.fragments.pop(self.next_fragment, None):
            self.next_fragment += 1
            self.partial_message += fragment.data
            if not fragment.more:
                yield self.partial_message
                self.partial_message = b""

    def close(self) -> None:
        for _ in range(3):
            self.send(farewell=SealedPacket.Farewell())
