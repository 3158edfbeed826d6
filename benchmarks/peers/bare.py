"""An empty FastAPI route, and a broadcast with no framework, under warledger's own uvicorn settings."""

import asyncio
import gc
import sys

import orjson
import uvicorn
from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from warledger.server import uvicorn_config

empty = FastAPI()
listeners: list[Send] = []


@empty.get("/readyz")
async def nothing() -> dict[str, bool]:
    return {"ok": True}


async def _tell(send: Send, frames: list[str]) -> None:
    for frame in frames:
        await send({"type": "websocket.send", "text": frame})


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "websocket":
        await receive()
        await send({"type": "websocket.accept"})
        await receive()
        listeners.append(send)
        await _tell(send, ['{"type":"prompts","items":[]}'])
        await receive()
    elif scope.get("path") == "/broadcast":
        frames = orjson.loads(await Request(scope, receive).body())
        await asyncio.gather(*(_tell(listener, frames) for listener in listeners))
        await Response(b"{}")(scope, receive, send)
    else:
        await empty(scope, receive, send)


if __name__ == "__main__":
    config = uvicorn_config(empty)
    config.app, config.port = application, int(sys.argv[1])
    gc.freeze()
    uvicorn.Server(config).run()
