"""What lies between a phone and the server, for tests of a bad line."""

import json


class Wire:
    """Can lose what passes on the current socket, change the table's news, or refuse a call."""

    def __init__(self, phone):
        self.sockets = 0
        self.losing = set()
        self.refusing = None
        """The code that new sockets are turned away with for now."""
        self._phone = phone
        self._page_end = None
        self._overrides = {}
        phone.page.route_web_socket("**/socket", self._connect)

    def _connect(self, page_end):
        self.sockets += 1
        self._page_end = page_end
        if self.refusing:
            page_end.on_message(lambda _: self._turn_away(page_end))
            return
        losing = self.losing = set()
        server_end = page_end.connect_to_server()
        page_end.on_message(lambda text: "commands" in losing or server_end.send(text))
        server_end.on_message(lambda text: "answers" in losing or page_end.send(self._edit(text)))

    def _turn_away(self, page_end):
        refusal = {"id": None, "error": self.refusing, "message": "", "details": {}}
        page_end.send(json.dumps({"type": "refused", **refusal}))
        page_end.close()

    def _edit(self, text):
        message = json.loads(text)
        message.get("table", {}).update(self._overrides)
        return json.dumps(message)

    def pretend(self, **table):
        """From a fresh socket on, the table is said to have these fields."""
        self._overrides = table
        self.cut()

    def cut(self):
        self._page_end.close()

    def wake_phone(self):
        self._phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
