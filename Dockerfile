FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv==0.14.0
ENV UV_PROJECT_ENVIRONMENT=/opt/sickbay UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy UV_PYTHON_DOWNLOADS=never
WORKDIR /src
# The dependencies get a layer of their own, which outlives changes to the source.
# They must all come as wheels, because the image has no compiler.
COPY pyproject.toml uv.lock README.md ./
RUN uv sync --locked --no-dev --no-install-project --no-build
COPY service service
RUN uv sync --locked --no-dev --no-editable

FROM python:3.13-slim
COPY --from=build /opt/sickbay /opt/sickbay
# Heartbeats and metrics go to /dev/shm, which stays writable under a read-only root.
ENV PATH=/opt/sickbay/bin:$PATH SICKBAY_HOST=0.0.0.0 TMPDIR=/dev/shm
USER 10001:10001
EXPOSE 8000
# An empty ProxyHandler keeps the check from obeying http_proxy.
HEALTHCHECK --interval=10s --timeout=5s CMD python -c "import urllib.request as web; web.build_opener(web.ProxyHandler({})).open('http://127.0.0.1:${SICKBAY_PORT:-${PORT:-8000}}/healthz')"
CMD ["sickbay", "serve"]
