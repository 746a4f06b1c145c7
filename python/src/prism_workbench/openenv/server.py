"""OpenEnv's routes, without what a server that has no token must not offer."""

import socket
from contextlib import suppress
from functools import partial

import uvicorn
from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from gymnasium.error import ResetNeeded
from openenv.core.env_server import HTTPEnvServer, JsonRpcErrorCode, JsonRpcResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from prism_workbench.training import TrainingEnv

from .session import NAME, PrismAction, PrismObservation, PrismState, Session

# Far past any model's reply, and within the workbench's longest message however it is escaped.
_LONGEST_MESSAGE_BYTES = 4 * 2**20
# A trainer may be too busy to answer a ping. One whose machine is lost is dropped after this long.
_PING_PATIENCE_SECONDS = 300
_EXIT_PATIENCE_SECONDS = 10

_USE_A_SESSION = "An episode lives in a WebSocket session. Connect an OpenEnv client to /ws."


def _without_browsers(app: ASGIApp) -> ASGIApp:
    """Any web page may aim at loopback. Its sockets and posts always carry an Origin."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if all(name != b"origin" for name, _ in scope["headers"]):
            await app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            refusal = JSONResponse({"detail": "A web page may not use this server."}, 403)
            await refusal(scope, receive, send)

    return guarded


def _with_quiet_departures(app: ASGIApp) -> ASGIApp:
    """OpenEnv prints a traceback when a reply finds its client gone. Its next read ends cleanly."""

    async def quiet(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_if_there(message: Message) -> None:
            with suppress(OSError):
                await send(message)

        await app(scope, receive, send_if_there)

    return quiet


def _app(template: TrainingEnv, max_sessions: int) -> ASGIApp:
    app = FastAPI(
        title="PRISM Workbench",
        # OpenEnv's validator reads this as the version of its standard.
        version="1.0.0",
        docs_url=None,
        redoc_url=None,
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
    )

    # It comes before OpenEnv's own route, which makes sessions that outlive their client.
    @app.post("/mcp", include_in_schema=False)
    def no_tools() -> object:
        return JsonRpcResponse.error_response(JsonRpcErrorCode.METHOD_NOT_FOUND, _USE_A_SESSION)

    @app.exception_handler(ValueError)
    def bad_reset(_: Request, error: ValueError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 422)

    # OpenEnv gives each plain HTTP request an environment of its own.
    @app.exception_handler(ResetNeeded)
    def no_episode(_: Request, __: ResetNeeded) -> JSONResponse:
        return JSONResponse({"detail": _USE_A_SESSION}, 409)

    HTTPEnvServer(
        partial(Session, template),
        PrismAction,
        PrismObservation,
        max_concurrent_envs=max_sessions,
        env_name=NAME,
        state_cls=PrismState,
    ).register_routes(app)
    return _without_browsers(_with_quiet_departures(app))


def serve(listener: socket.socket, template: TrainingEnv, max_sessions: int) -> None:
    """Until a signal. The sessions are closed first, which logs their episodes."""
    config = uvicorn.Config(
        _app(template, max_sessions),
        lifespan="off",
        log_level="warning",
        ws_max_size=_LONGEST_MESSAGE_BYTES,
        ws_ping_timeout=_PING_PATIENCE_SECONDS,
        timeout_graceful_shutdown=_EXIT_PATIENCE_SECONDS,
    )
    uvicorn.Server(config).run([listener])
