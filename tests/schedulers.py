"""A stand-in for the server's scheduler, to see what the API asks of it."""


class CountingScheduler:
    def __init__(self, crowded=False):
        self.queued, self.is_favoured, self._crowded = 0, True, crowded

    def is_crowded(self):
        return self._crowded

    def hold_upload(self, size):
        pass

    def run_in_queue(self, work):
        self.queued += 1
        return work()
