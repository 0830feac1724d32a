"""What goes wrong on a phone's pages behind a test's back."""


class Faults:
    def __init__(self):
        self._errors = []
        self._missing, self._unreachable, self._abandoned = [], [], []

    def watch(self, context):
        context.on("weberror", lambda failure: self._errors.append(str(failure.error)))
        context.on("console", self._note_violation)
        context.on("response", self._note_missing)
        context.on("requestfailed", self._note_failed)

    def so_far(self):
        """Leaving a page makes an import on its way fail too, and Chromium may not say why."""
        if self._missing or (self._unreachable and not self._abandoned):
            return list(self._errors)
        return [error for error in self._errors if "dynamically imported" not in error]

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self._errors.append(message.text)

    def _note_missing(self, response):
        if response.status >= 400 and response.url.endswith(".js"):
            self._missing.append(response.url)

    def _note_failed(self, request):
        if request.url.endswith(".js"):
            was_left = request.failure == "net::ERR_ABORTED"
            (self._abandoned if was_left else self._unreachable).append(request.url)
