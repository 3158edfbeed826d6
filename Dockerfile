FROM python:3.13-slim
RUN --mount=target=/source pip install --no-cache-dir -c /source/constraints.txt /source \
    && useradd --create-home warledger
USER warledger
WORKDIR /home/warledger
ENV WARLEDGER_HOST=0.0.0.0
EXPOSE 8000
CMD ["warledger", "serve"]
