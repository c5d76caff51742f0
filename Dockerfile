FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
# `npm ci` also builds. The server needs neither the build's tools nor native WebRTC.
RUN npm ci && npm prune --omit=dev --omit=optional --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
USER node
EXPOSE 4747
ENTRYPOINT ["node", "dist/cli/main.js", "serve", "--host"]
