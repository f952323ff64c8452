# The daemon, behind Caddy for TLS. See docs/start/install.md.
name: redherring

services:
  redherring:
    build: ../..
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    tmpfs: [/tmp]
    volumes:
      - ./config:/etc/redherring:ro
      - data:/var/lib/redherring

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      redherring:
        condition: service_healthy
    environment:
      REDHERRING_DOMAIN: ${REDHERRING_DOMAIN:?set it to the public name of this machine}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  certificates:
  data:
