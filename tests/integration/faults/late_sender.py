"""An app for Granian that goes on offering frames after its peer has left, as a sweep may for a moment."""

from hellowin.adapters.sockets.granian_wire import GranianWire


async def app(_scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    wire = GranianWire(send)
    while (await receive())["type"] == "websocket.receive":
        pass
    for _ in range(3):
        wire.offer("{}")
    await wire.finish()
    print("The wire held", flush=True)
