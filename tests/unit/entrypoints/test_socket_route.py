import gc
import weakref
from unittest.mock import Mock

from litestar import WebSocket

from hellowin.adapters.sockets.connection_watch import PEER
from hellowin.entrypoints.web.scope import GATEWAY
from hellowin.entrypoints.web.sockets.route import DIRECT, game_socket


async def test_a_closed_socket_is_freed_without_the_collector(request):
    gc.disable()
    request.addfinalizer(gc.enable)
    messages = [{"type": "websocket.disconnect", "code": 1000}, {"type": "websocket.connect"}]

    async def receive():
        return messages.pop()

    async def send(_message): ...

    scope = {"type": "websocket", "headers": [], "client": ("127.0.0.1", 1), GATEWAY: Mock(), DIRECT: (receive, send)}
    scope[PEER] = Mock()
    await game_socket.fn(WebSocket(scope, receive, send))
    held = weakref.ref(receive)
    del scope, receive
    assert held() is None
