FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/canfield && /opt/canfield/bin/pip install --no-cache-dir .

FROM python:3.11-slim
COPY --from=build /opt/canfield /opt/canfield
RUN useradd --uid 10001 --no-create-home canfield && install -d -m 700 -o canfield /data
ENV PATH=/opt/canfield/bin:$PATH CANFIELD_DATA_DIR=/data CANFIELD_HOST=0.0.0.0
USER canfield
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-m", "canfield_site.health_check"]
ENTRYPOINT ["canfield"]
CMD ["serve"]
