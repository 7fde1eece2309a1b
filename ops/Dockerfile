# From the repository's root: docker build -f ops/Dockerfile -t hellowin .
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/hellowin && /opt/hellowin/bin/pip install --no-cache-dir /source

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home hellowin && install -d -o hellowin -m 700 /data
COPY --from=build /opt/hellowin /opt/hellowin
ENV PATH=/opt/hellowin/bin:$PATH HELLOWIN_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001
VOLUME /data
EXPOSE 8080 8081
# A ticker or a worker answers it too, given --metrics-port 8080.
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
  CMD ["python", "-c", "from http.client import HTTPConnection as C; c = C('127.0.0.1', 8080); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
ENTRYPOINT ["hellowin"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8080", "--socket-port", "8081"]
