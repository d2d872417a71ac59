"""Running the service: the command line, gunicorn, logs and metrics."""
