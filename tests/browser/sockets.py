"""A script for tests that drop or use a page's connection."""

# Keeps each websocket within the test's reach, and cuts off new ones while `offline` is set.
WATCH_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(url, protocols) {
        super(window.offline ? url.replace("/channels", "/nowhere") : url, protocols);
        sockets.push(this);
    }
};
"""
