services:
  croupier:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      REDIS_URL: ${REDIS_URL:-redis://redis:6379}
      # The volume and the port below depend on these two, whatever .env says.
      CROUPIER_DATA: /data
      CROUPIER_LISTEN: 0.0.0.0:8480
    ports:
      - 127.0.0.1:8480:8480
    volumes:
      - croupier-data:/data
    depends_on:
      redis:
        condition: service_healthy

  redis:
    image: redis:7
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync everysec --maxmemory-policy noeviction
    volumes:
      - redis-data:/data
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  croupier-data:
  redis-data:
