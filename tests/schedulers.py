"""A stand-in for the server's scheduler, to see what the API asks of it."""


class CountingScheduler:
    def __init__(self):
        self.queued = 0

    def hold_upload(self, size):
        pass

    def run_in_queue(self, work):
        self.queued += 1
        return work()
