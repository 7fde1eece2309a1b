"""Asking the operating system how many bytes a TCP connection has carried. Python has no call for that."""

import socket
import struct
import sys
from typing import NamedTuple


class ByteCounts(NamedTuple):
    """Since the connection opened. `sent` stops growing when the peer stops reading."""

    sent: int
    received: int


if sys.platform == "win32":
    import ctypes

    SIO_TCP_INFO, FIONREAD = 0xD8000027, 0x4004667F

    def byte_counts(connection: socket.socket) -> ByteCounts:
        return ByteCounts(*struct.unpack_from("QQ", _ask(connection, SIO_TCP_INFO, 88), 48))  # in `TCP_INFO_v0`

    def unread_bytes(connection: socket.socket) -> int:
        return int.from_bytes(_ask(connection, FIONREAD, 4), sys.byteorder)

    def _ask(connection: socket.socket, code: int, size: int) -> bytes:
        handle, answer = ctypes.c_size_t(connection.fileno()), ctypes.create_string_buffer(size)
        version, written = ctypes.byref(ctypes.c_ulong(0)), ctypes.byref(ctypes.c_ulong())
        ws2 = ctypes.windll.ws2_32
        if ws2.WSAIoctl(handle, ctypes.c_ulong(code), version, 4, answer, size, written, None, None):
            raise ctypes.WinError()
        return answer.raw

else:
    import fcntl
    import termios

    if sys.platform == "darwin":
        OPTION, FIELDS = socket.TCP_CONNECTION_INFO, struct.Struct("64x Q 16x Q 16x")  # tcpi_txbytes, tcpi_rxbytes
    else:
        OPTION, FIELDS = socket.TCP_INFO, struct.Struct("120x Q Q")  # tcpi_bytes_acked, tcpi_bytes_received

    def byte_counts(connection: socket.socket) -> ByteCounts:
        info = connection.getsockopt(socket.IPPROTO_TCP, OPTION, FIELDS.size)
        return ByteCounts(*FIELDS.unpack(info.ljust(FIELDS.size, b"\0")))  # a sandbox's kernel may leave them out

    def unread_bytes(connection: socket.socket) -> int:
        """Received, but not yet taken from the operating system."""
        return int.from_bytes(fcntl.ioctl(connection, termios.FIONREAD, bytes(4)), sys.byteorder)
